// The types that the pages' modules share. Those named `…Data` are what `word_data.py` writes into the page.

/** The key of a node: `bank.1` for a sense, `bank.1/bank.1.2` for a subsense, or `none`. */
export type NodeKey = string;

/** A use's place in the word's `uses`. */
export type UseIndex = number;

export type Span = [start: number, end: number];

export interface Line {
  left: string;
  target: string;
  right: string;
}

export interface Example extends Line {
  use: UseIndex;
}

export interface Collocate {
  relation: string;
  text: string;
  score: number;
  uses: UseIndex[];
}

export interface Evidence {
  label: string;
  substitutes: string[];
  examples: Example[];
  inventoryExamples: string[];
  collocates: Collocate[];
}

/** The filled fields of a `Sense` in paraset/senses/entry.py. The page hands all of them on to `learn`. */
export interface SenseRecord {
  id?: string;
  ordinal?: number;
  named_by?: "paraset" | "person";
  pos?: string;
  expression?: string;
  definition?: string;
  definition_source?: string;
  gloss?: string;
  stability?: number;
  status?: "attested" | "unattested" | "missing";
  dictionary_examples?: string[];
  homograph?: string;
  number?: string;
  subsenses?: SenseRecord[];
}

export interface SenseData extends Evidence {
  id: string;
  isNamed: boolean;
  number: number;
  record: SenseRecord;
  subsenses: SenseData[];
}

export interface UseData extends Line {
  id: string;
  induced: NodeKey;
  nearest: NodeKey[];
  /** The nearest of each sense, nearest first, as places in the word's `inducedSubsenses`. */
  nearestSubsenses: number[];
  confidence: number;
  similarity: number;
  fits: boolean;
  /** Whether a person chose its sense before this page was made. */
  given: boolean;
  substitutes: string;
  source: string;
  line: number;
  group: string;
  /** How many of the corpus's uses it stands for. */
  weight: number;
  /** On the map, each from 0 to 1. */
  place: [x: number, y: number] | null;
  columns: [name: string, value: string][];
}

/** Uses past the page's limit, which are only counted. */
export interface CountData {
  induced: NodeKey;
  group: string;
  count: number;
  /** How many of the corpus's uses they stand for together. */
  weight: number;
}

export interface ChangeData {
  by: string;
  groups: string[];
  noGroup: string;
  areTimes: boolean;
  senses: NodeKey[];
  /** The bounds of each share, by group and then by sense. */
  low: number[][];
  high: number[][];
  /** All of the word's uses in each group, sampled or not. */
  totals: number[];
  /** The word's frequency in each group whose size is known. */
  perMillion: (number | null)[];
  /** `sense` is empty for a finding about the whole word. */
  findings: { sense: NodeKey; text: string }[];
}

export interface WordData {
  name: string;
  lemma: string;
  pos: string;
  rounds: number;
  retiredIds: string[];
  /** All of its uses in the corpus, and those that were looked at. */
  total: number;
  lines: number;
  fingerprint: string;
  senses: SenseData[];
  uses: UseData[];
  unlisted: CountData[];
  review: UseIndex[];
  change: ChangeData | null;
}

/** A sense, a subsense or NO_SENSE, as the corrections leave it. Its `name` is its id in the tables. */
export interface SenseNode extends Evidence {
  key: NodeKey;
  name: string;
  isNamed: boolean;
  /** The id that it had when the page was made. */
  id?: string;
  record: SenseRecord;
  /** Among its siblings. It stays when one of those goes. */
  number: number;
  /** The highest that one of its subsenses has had. */
  lastNumber: number;
  /** Whether it was made only because its sense needs a subsense. */
  isFiller?: boolean;
  parent?: SenseNode;
  subsenses: SenseNode[];
  mergedInto?: SenseNode;
}

export interface CountedUses extends CountData {
  node: SenseNode;
}

export interface Use extends UseData, CountedUses {
  index: UseIndex;
  text: string;
  checked: boolean;
  wasUncertain: boolean;
}

export interface Word extends Omit<WordData, "senses"> {
  inducedSenses: SenseData[];
  senses: SenseNode[];
  nodes: Map<NodeKey, SenseNode>;
  inducedSubsenses: SenseNode[];
  /** All that it has or ever had. */
  takenIds: Set<string>;
  lastNumber: number;
  uses: Use[];
  /** The listed uses and the unlisted ones. */
  counted: CountedUses[];
  edits: Edit[];
  undone: Edit[];
  isUnsaved: boolean;
  isDownloaded: boolean;
}

/** The node `to`; with a `name`, a new subsense of `to`; with a `name` alone, a new sense. */
export interface Destination {
  to?: NodeKey;
  name?: string;
}

/** Browsers store these, so their meaning is fixed: see "Corrections" in docs/formats.md. */
export type Edit = { summary: string; version?: 1 } & (
  | ({ kind: "move"; uses: UseIndex[] } & Destination)
  | ({ kind: "merge"; node: NodeKey } & Destination)
  | { kind: "rename"; node: NodeKey; name: string }
  | { kind: "define"; node: NodeKey; definition: string }
);

export interface Stored {
  edits: Edit[];
  undone: Edit[];
  isDownloaded?: boolean;
}

/** What `paraset edit` has saved, by the words' fingerprints. `page` changes when the results are written again. */
export interface FolderState {
  page: string;
  words: Record<string, Stored & { revision: number }>;
}

export type Row = [column: string, value: string | number][];

/** What the address holds, under the names that it has there. An empty value is the default. */
export type View = Record<string, string>;

export type Child = Node | string | number | false | null | undefined;
export type Children = (Child | Child[])[];

/** A function is an event's handler. */
export type Attributes = Record<string, string | number | boolean | ((event: MouseEvent) => void)>;

export interface ChartPoint {
  value: number;
  low: number;
  high: number;
  size: string;
  figures: string;
  title: string;
  link: Attributes;
}

export interface Series {
  sense: SenseNode;
  number: string;
  colour: string;
  caption: string;
  /** One a group; null where nothing is known. */
  points: (ChartPoint | null)[];
}

export interface Chart {
  title: string;
  groups: string[];
  series: Series[];
  format: (value: number) => string;
}

// The page of `discover`, as `ranking_page.py` writes it.

export type RankedExample = [left: string, target: string, right: string, place: string];

/** The figures of change are null for a word that was not compared between groups. */
export interface RankedWordData {
  name: string;
  word: string;
  pos: string;
  uses: number;
  ambiguity: number;
  change: number | null;
  interval: [low: number | null, high: number | null];
  p: number | null;
  q: number | null;
  hasChanged: boolean;
  counts: number[];
  senses: { label: string; definition: string; source: string }[];
  sides: { heading: string; examples: RankedExample[] }[];
}

export interface RankingData {
  by: string | null;
  changeName: string;
  groups: string[];
  tokens: number[];
  sensesPage: string;
  words: RankedWordData[];
}
