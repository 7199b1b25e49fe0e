"""Definitions that a model writes: a tiny one here, or a mock of a server."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import torch
import transformers

import paraset
from paraset.describe import chat_server
from paraset.describe.chat_model import ROOT, ChatModel, TokenTree
from paraset.describe.definitions_wording import as_definition
from paraset.describe.definitions_written import CANDIDATES, DefinitionWriter, open_chat
from paraset.encoding.store import ReadingStore
from paraset.errors import ParasetError
from paraset.language.english import English
from paraset.senses.entry import Entry, Sense

KEY = "a-made-up-key"
STALL = object()


def saying(content, finish_reason="stop"):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}


@pytest.fixture
def chat_mock(monkeypatch):
    """Gives its `answers` in turn, each a status and a body."""

    class Handler(BaseHTTPRequestHandler):
        def send(self, status, body):
            self.send_response(status)
            self.send_header("Location", f"{httpd.url}/elsewhere")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def do_GET(self):
            self.send(200, {"data": [{"id": name} for name in httpd.models]})

        def do_POST(self):
            answer = httpd.answers[len(httpd.asked) % len(httpd.answers)]
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            httpd.asked.append((self.path, self.headers["Authorization"], body))
            if answer is STALL:
                finished.wait(30)
            else:
                self.send(*answer)

        def log_message(self, *_):
            pass

    monkeypatch.setenv(chat_server.KEY_VARIABLE, KEY)
    httpd, finished = ThreadingHTTPServer(("127.0.0.1", 0), Handler), threading.Event()
    httpd.url, httpd.models, httpd.asked = f"http://127.0.0.1:{httpd.server_port}", ["/models/small.gguf"], []
    threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
    yield httpd
    finished.set()
    httpd.shutdown()
    httpd.server_close()


def bank(**first):
    shore = Sense("1", substitutes=["shore"], examples=["on the [bank]"], vector=[1.0, 0.0], pos="n", **first)
    return Entry("bank", "n", [shore, Sense("2", "", 0, ["lender"], ["the [bank] lent"], vector=[0.0, 1.0], pos="n")])


def fit(senses, passages):
    topics = [["water" in text.right, "cash" in text.right] for text in passages]
    return 4 * np.array([sense.vector for sense in senses]) @ np.array(topics).T - 3


def write(mock, entry, cache):
    return DefinitionWriter(open_chat(mock.url, "cpu", "auto"), fit, English(), ReadingStore(cache)).write([entry])


@pytest.mark.parametrize(
    ("reply", "pos", "definition"),
    [
        ('Here is one:\n**Bank** (noun): "Land beside water." It slopes.', "n", "land beside water"),
        ("<think>a bank?</think>A bank is a firm that lends, e.g. Barclays", "n", "a firm that lends"),
        ("Rely on something", "v", "to rely on something"),
        (f"a firm that lends, especially {'very ' * 20}much", "n", "a firm that lends"),
        ("very " * 25, "r", ""),
        ("a firm that does banking", "n", ""),
        ("to lend money", "n", ""),
        ("a lender", "v", ""),
        ("to permit or permit to happen", "v", ""),
        ("to lend more and more", "v", "to lend more and more"),
        ("I'm sorry, but I can't help with that.", "n", ""),
        ("<script>alert(1)</script>", "n", ""),
        ("=SUM(A1:A9)", "n", ""),
        (" \n", "n", ""),
    ],
)
def test_a_reply_becomes_a_short_definition_of_its_pos_or_none(reply, pos, definition):
    assert as_definition(reply, "bank", pos, English()) == definition


def test_each_sense_gets_the_reply_that_fits_it_alone_and_replies_are_stored(chat_mock, tmp_path):
    chat_mock.answers = list(map(saying, ["water or cash", "a bank by water", "land by water", "a firm with cash"]))
    for _ in range(2):
        entry = bank(definition="mud", gloss="mud", definition_source="WordNet 3.0")
        assert write(chat_mock, entry, tmp_path) == []
        assert [(one.definition, one.definition_source, one.gloss) for one in entry.senses] == [
            ("land by water", "small.gguf", "mud"),
            ("a firm with cash", "small.gguf", ""),
        ]
    assert len(chat_mock.asked) == 2 * CANDIDATES
    path, authorization, body = chat_mock.asked[0]
    assert (path, authorization, body["model"]) == ("/v1/chat/completions", f"Bearer {KEY}", "/models/small.gguf")
    assert "Not meant here: lender\n- on the *bank*\n" in body["messages"][-1]["content"]
    stored = b"".join(file.read_bytes() for file in ReadingStore(tmp_path).path.glob("*/*"))
    assert b"land by water" in stored.lower()
    assert KEY.encode() not in stored


@pytest.mark.parametrize("source", ["person", "dictionary"])
def test_the_users_own_definition_stays(chat_mock, tmp_path, source):
    chat_mock.answers = [saying("water and cash")]
    entry = bank(definition="mud", gloss="mud", definition_source=source)
    write(chat_mock, entry, tmp_path)
    assert [one.definition for one in entry.senses] == ["mud", "water and cash"]


@pytest.mark.parametrize(
    ("answer", "note"),
    [
        (STALL, "did not answer in time"),
        ((401, {"error": KEY}), "takes its key from PARASET_DEFINER_KEY"),
        ((500, {"error": f"no room for {KEY}"}), "no room for ..."),
        ((307, {}), "status 307"),
        ((200, ["hello"]), "does not speak"),
        (saying(None), "no definition for 2 of 2"),
        (saying(""), "no definition for 2 of 2"),
        (saying("I cannot talk of water or cash."), "no definition for 2 of 2"),
        (saying("water and cash and", "length"), "no definition for 2 of 2"),
    ],
)
def test_a_server_that_fails_leaves_a_note_and_the_wordnets_definition(chat_mock, tmp_path, monkeypatch, answer, note):
    if answer is STALL:
        monkeypatch.setattr(chat_server, "TIMEOUT_SECONDS", (10, 1))
    chat_mock.answers = [answer]
    entry = bank(definition="mud", gloss="mud", definition_source="WordNet 3.0")
    (given,) = write(chat_mock, entry, tmp_path)
    assert note in given and KEY not in given
    assert [(one.definition, one.definition_source) for one in entry.senses] == [("mud", "WordNet 3.0"), ("", "")]
    assert len(chat_mock.asked) == (2 * CANDIDATES if "2 of 2" in note else 1)


def test_a_servers_address_is_checked(chat_mock):
    chat_mock.models = ["one", "two"]
    assert open_chat(f"{chat_mock.url}/v1/#two", "cpu", "auto").name == "two"
    with pytest.raises(ParasetError, match="after a #; it lists one, two"):
        open_chat(chat_mock.url, "cpu", "auto")
    for address in (chat_mock.url.replace("//", f"//me:{KEY}@"), f"{chat_mock.url}/v1?key={KEY}"):
        with pytest.raises(ParasetError, match="no password") as refusal:
            open_chat(address, "cpu", "auto")
        assert KEY not in str(refusal.value)


def test_induce_asks_the_server_that_is_named(chat_mock, model, sentences, tmp_path, monkeypatch):
    monkeypatch.setattr("paraset.describe.definitions_written.LEAST_FIT", -100.0)
    chat_mock.answers = [saying("Mud near water.")]
    how = {"model": model, "language": "en", "precision": "fp32", "collocates": "none", "senses": 1}
    senses = paraset.induce(sentences, "bank", definer=chat_mock.url, **how).senses
    assert (senses.definition[0], senses.definition_source[0]) == ("mud near water", "small.gguf")


@pytest.fixture
def network():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    return transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=64, initializer_range=0.5, **sizes)).eval()


@torch.inference_mode()
def test_a_tree_of_tokens_reads_as_its_branches_do_alone(network):
    tree = TokenTree(network)
    ends = [tree.add(ROOT, tokens) for tokens in ([3, 4, 5, 6], [3, 4, 7])]
    tree.logits(ends)
    together = tree.logits([tree.add(end, [9]) for end in ends])
    alone = [network(torch.tensor([tokens])).logits[0, -1] for tokens in ([3, 4, 5, 6, 9], [3, 4, 7, 9])]
    assert torch.allclose(together, torch.stack(alone), atol=1e-4)


def test_a_local_model_replies_alike_in_any_batch(network, model, tmp_path):
    with pytest.raises(ParasetError, match="it is no chat model"):
        ChatModel(str(model), "cpu", "fp32")
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    tokenizer.chat_template = "{% for message in messages %}{{ message.content }} {% endfor %}"
    tokenizer.add_special_tokens({"additional_special_tokens": ["shore", "water", "mud", "loan", "cash", *"abcdefg"]})
    tokenizer.save_pretrained(tmp_path)
    network.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    network.save_pretrained(tmp_path)
    chat = ChatModel(str(tmp_path), "cpu", "fp32")
    conversations = [[{"role": "user", "content": text}] for text in ("the bank", "the bank ran", "the bank")]
    together = list(chat.replies(conversations, 3, 0))
    assert together == [next(chat.replies([one], 3, 0)) for one in conversations]
    assert len(set(together[0])) > 1
