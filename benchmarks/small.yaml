# Every stage of `all`, on less data.
starter: {words: {n: 3, v: 3}, instances: 30}
corpus: {sources: [inaugural]}
mixing: {repeats: 3}
shards: 2
