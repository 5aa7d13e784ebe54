// Made by tools/generate_protocol.py. Change the Python types instead.

/** One of the two players. */
export type Side = "white" | "black";

export type Die = [side: Side, face: number, status: "left" | "used" | "lost"];

/** The rolls that earned the latest one are all in one stage, which is "earlier". */
export type ChainStage = {
  label: string;
  status: "earlier" | "done" | "current" | "coming" | "cut" | "forfeited";
};

export type SidePlace = [side: Side, place: string];

/** Why not, with the checkers and dice to blame, and the readings of an ambiguous move. */
export type Refusal = {
  reason: string;
  text: string;
  places: Array<SidePlace>;
  dice: Array<number>;
  choices?: Array<string>;
};

/** With `quick`, one click is a move. The browser is to ask for `step` when it has been read. */
export type PaceView = {
  quick: boolean;
  step: "roll" | "move" | "confirm" | null;
  race: "offered" | "finishing" | null;
};

/** For each command, why it is not allowed now, or nothing if it is. */
export type WhyNot = {
  roll: string | null;
  move: string | null;
  undo: string | null;
  confirm: string | null;
};

export type RefusalForm = [reason: string, text: string];

/** Every route and every refusal, packed by views/offers.py. */
export type Offers = {
  routes: Array<string>;
  pick: string;
  drop: Record<string, string>;
  theirs: number;
  forms: Array<RefusalForm>;
  refusals: Array<string>;
};

export type DoubleOffer = {
  number: number;
  moves: number;
  loses: boolean;
  note: string;
};

/** A place is "1" to "24" in the side's own numbering, "bar", "waiting" or "off". */
export type Arrow = [side: Side, source: string, target: string];

/** What is to be seen at one moment. `side` is whose numbering is in use, `turn` who plays. */
export type Scene = {
  side: Side;
  turn: Side;
  position: Record<Side, Record<string, number>>;
  pips: Record<Side, number>;
  dice: Array<Die>;
  chain: Array<ChainStage>;
};

export type Wording = [notation: string, words: string];

/** It is in `side`'s numbering. `turned` is in the opponent's, where that differs. */
export type LogEntry = [side: string, notation: string, words: string, turned: Wording | null];

/** `first` is the first entry's place in the history. */
export type LogPage = {
  first: number;
  entries: Array<LogEntry>;
};

/** A label's lines, the size of their type, and the plate's own size. */
export type Plate = [lines: Array<string>, size: number, width: number, height: number];

export type PaintedArrow = [side: Side, source: string, target: string, color: string | null, weight: number, label: Plate | null];

/** `note` says for a screen reader all that is on the place. */
export type MarkedPlace = [side: Side, place: string, fill: string | null, label: Plate | null, note: string];

/** `words` say all but the caption for a screen reader. */
export type Marks = {
  arrows?: Array<Arrow | PaintedArrow>;
  highlights?: Array<SidePlace>;
  places?: Array<MarkedPlace>;
  caption?: string;
  words?: string;
};

/** It sends `intent` with `fields`, and with the kept game that has the key `game`. */
export type Button = {
  label?: string;
  intent?: string;
  fields?: Record<string, unknown>;
  game?: string;
  primary?: boolean;
};

/** One part of a sheet: a paragraph that may begin in `bold`, a chart as SVG, or buttons. */
export type Block = {
  bold?: string;
  text?: string;
  chart?: string;
  buttons?: Array<Button>;
};

/** One step of a review or of a retry. `tone` is that of a verdict. It is `still` where no checker can be moved. */
export type ReviewingView = {
  words: Array<Block>;
  buttons: Array<Button>;
  tone?: "right" | "miss";
  still?: boolean;
};

/** An element of MathML. Each of `children` is text, or another node. */
export type MathNode = [tag: string, attributes: Record<string, string>, children: Array<unknown>];

/** One formula, in both forms. */
export type Formula = [plain: string, mathml: MathNode];

export type Feedback = {
  tone: "right" | "miss" | "note";
  text: Array<Array<string | Array<string | Formula>>>;
};

export type AnswerChoice = [text: string, verdict: "right" | "wrong" | null];

export type MoveToTry = [source: string, target: string, reason: string];

/** `answers` counts answers, so that a repeated one is spoken again. */
export type LessonView = {
  id: string;
  answeredBy: "moving" | "pointing" | "choosing" | "trying" | "typing" | "reading";
  wholeGame: boolean;
  language: string | null;
  title: string;
  rules: string;
  text: Array<Array<string | Array<string | Formula>>>;
  task: Array<Array<string | Array<string | Formula>>>;
  status: "trying" | "found" | "missed" | "shown" | "solved";
  moved: boolean;
  feedback: Feedback | null;
  tally: Array<Array<string | Array<string | Formula>>>;
  hints: Array<Array<Array<string | Array<string | Formula>>>>;
  hintsLeft: number;
  choices: Array<AnswerChoice>;
  refused: MoveToTry | null;
  step: number;
  lastStep: number;
  index: number;
  count: number;
  topic: string;
  place: number;
  steps: string;
  onward: string | null;
  answers: number;
  entryCount: boolean;
};

/** A page that a no-code host may have, and the variant that it is wanted for. */
export type PageOfHost = {
  page: string;
  variant: string;
};

/** `pressed` is None unless it is a switch. A host that has the `page` goes there instead. */
export type PageButton = {
  id: string;
  label: string;
  about: string;
  pressed: boolean | null;
  page: PageOfHost | null;
};

/** Words and buttons that stand in the board's place. */
export type PageView = {
  id: string;
  title: string;
  text: Array<Array<string | Array<string | Formula>>>;
  buttons: Array<PageButton>;
};

/** In practice: the label of the way out, and the exercise's rule if it has just mastered it. */
export type PracticeView = {
  leave: string | null;
  mastered: string | null;
};

export type ReplayView = {
  step: number;
  last: number;
  caption: string;
  playing: boolean;
};

/** A panel that only needs to know that it is on show. */
export type NoData = {
};

export type SeatingView = {
  computer: string;
};

export type EditorView = {
  position: string;
  side: Side;
  dice: string;
  variant: string;
  variants: Record<string, string>;
  problem: string | null;
};

export type SketchView = {
  caption: string;
};

export type CompareView = {
  rules: string;
  heading: string;
  text: string;
  parted: boolean;
};

/** How a no-code page's board was first set up. The browser keeps its choices under these. An earlier release kept the choice of rules under `formerRules`. */
export type FrontPage = {
  rules: string;
  formerRules: string;
  seats: string;
};

/** `restart` offers a staged game over again, with the same dice. On a no-code `page`, the form opens by itself while the board is `unbegun`. */
export type SetupView = {
  restart: boolean;
  page: FrontPage | null;
  unbegun: boolean;
};

export type HintOption = {
  label: string;
  text: string;
  later: string;
  chance: string;
  arrows: Array<Arrow>;
};

/** `serial` counts the hints asked for, so that a repeated one is spoken again. With `undo`, the advice is to take moves back, and there are no options. */
export type Hint = {
  serial: number;
  undo: boolean;
  options: Array<HintOption>;
  reasons: Array<string>;
  caveat: string;
};

/** `stopped` holds the tutor's reasons for stopping the turn. */
export type CoachView = {
  hint: Hint | null;
  stopped: Array<string> | null;
};

/** Stored in the browser as it is, under the format's version, so change neither alone. `variant` is a `Rules.code`. `page` is shown over the `exercise`. `missed` and `again` are those of `QuizScore`. */
export type Bookmark = {
  track: string | null;
  variant: string | null;
  exercise: string;
  page: string | null;
  missed: Array<string>;
  again: Array<string>;
};

/** `key` names the course's bookmark, and `marks` stand for its solved exercises. Nothing is `chosen` while the tracks are on show. */
export type CourseView = {
  key: string;
  bookmark: Bookmark | null;
  marks: Array<string>;
  count: number;
  chosen: boolean;
};

/** How the browser is to store the game on show. `open` holds the keys of the games that the board can still go back to. A game `aside` is forgotten once it is not among them. An `unused` board offers a stored game of its `kind`. */
export type Storage = {
  key: string;
  open: Array<string>;
  aside: boolean;
  keep: boolean;
  kind: string;
  unused: boolean;
  rules: string;
};

export type RecordView = {
  serial: number;
  first: number;
  lines: Array<string> | null;
  storage: Storage | null;
};

/** `moment` changes whenever there may be more to work out. */
export type KeeperView = {
  moment: string;
};

export type MatchScore = [target: number, white: number, black: number];

export type Resignation = [side: Side, warning: string];

/** `asked` is whether this viewer has, and `note` says who waits for whom. */
export type NextGame = {
  label: string;
  asked: boolean;
  note: string;
};

export type MatchView = {
  score: MatchScore | null;
  resign: Array<Resignation>;
  next: NextGame | null;
};

export type ToolsView = {
  replay: boolean;
  editor: boolean;
  handDice: boolean;
};

/** The panels on show: these, which belong to modes, and each `Panel` under its name. */
export type Panels = {
  reviewing?: ReviewingView;
  lesson?: LessonView;
  page?: PageView;
  practice?: PracticeView;
  replay?: ReplayView;
  branch?: NoData;
  seating?: SeatingView;
  editor?: EditorView;
  sketch?: SketchView;
  compare?: CompareView;
  setup?: SetupView;
  coach?: CoachView;
  course?: CourseView;
  record?: RecordView;
  keeper?: KeeperView;
  match?: MatchView;
  games?: NoData;
  odds?: NoData;
  review?: NoData;
  rules?: NoData;
  tools?: ToolsView;
};

/** All that one viewer sees. `game` changes when the board jumps to another game or picture. `cause` is the id of the intent that led here. `back` labels the way to the mode below, if there is one. `onBinder` says that the next visit may be to another address, with empty storage. */
export type Snapshot = {
  side: Side;
  turn: Side;
  position: Record<Side, Record<string, number>>;
  pips: Record<Side, number>;
  dice: Array<Die>;
  chain: Array<ChainStage>;
  phase: "opening" | "roll" | "move" | "name_double" | "confirm" | "over";
  rules: string;
  names: Record<Side, string>;
  status: string;
  lost: Refusal | null;
  bot: boolean;
  bots: number;
  pace: PaceView | null;
  whyNot: WhyNot;
  offers: Offers | null;
  doubles: Array<DoubleOffer>;
  last: Array<Arrow>;
  frames: Array<Scene>;
  say: string;
  log: LogPage;
  revision: number;
  game: number;
  cause: string | null;
  back: string | null;
  marks: Marks;
  panels: Panels;
  onBinder: boolean;
};

/** How one exercise, or one refused move, went. */
export type Outcome = [skill: string, right: boolean];

/** `reply` is the intent's id. */
export type Reply = {
  ok: boolean;
  stale?: boolean;
  refusal?: Refusal;
  failure?: string;
  data?: unknown;
  outcomes?: Array<Outcome>;
  reply: string;
  revision: number;
};

/** One viewer's switches. Each is a trait of `Board`. */
export type Options = {
  paused: boolean;
  hand_dice: boolean;
  tutor: boolean;
  notation: boolean;
  show_odds: boolean;
  show_direction: boolean;
  show_homes: boolean;
  show_numbers: boolean;
  show_targets: boolean;
  show_pips: boolean;
  show_last_move: boolean;
  flipped: boolean;
  mirrored: boolean;
  one_click: boolean;
  quick: boolean;
  speed: number;
};

/** A bundle's messages in one language, each with all its plural forms. A message's key is its English, after "CONTEXT|" if it has one. What is not here stays English. `plurals` has a digit for each number: the form that it takes. `languages` are those on offer, each with its own name. */
export type Words = {
  language: string;
  languages: Record<string, string>;
  plurals: string;
  messages: Record<string, Array<string>>;
};

/** `turns` are the steps that "Previous turn" and "Next turn" lead to. */
export type SavedStep = {
  side: Side;
  turn: Side;
  position: Record<Side, Record<string, number>>;
  pips: Record<Side, number>;
  dice: Array<Die>;
  chain: Array<ChainStage>;
  status: string;
  say: string;
  last: Array<Arrow>;
  marks: Marks;
  turns: Array<number>;
};

/** `step` is the one to open at. Each step after the `first` has only the fields that change. */
export type SavedReplay = {
  rules: string;
  names: Record<Side, string>;
  options: Options;
  step: number;
  first: SavedStep;
  changes: Array<Record<string, unknown>>;
};

/** `due` is what pressing them does. */
export type DiceView = {
  revision: number;
  dice: Array<Die>;
  due: "roll" | "confirm" | null;
};

/** The fields of a snapshot that a log reads. */
export type MoveListView = {
  revision: number;
  game: number;
  side: Side;
  log: LogPage;
};

/** White's chance, unless the coach would not show it, and each side's in words. */
export type WinBarView = {
  white: number | null;
  words: Record<Side, string>;
};

/** Where an address leads: a page and the name of its board, or else a problem, or nowhere. */
export type Destination = {
  page?: string;
  board?: string;
  problem?: string;
};

export type ClassSummary = {
  title: string;
  code: string;
  open: boolean;
  students: number;
};

export type Named = [id: string, title: string];

/** The teacher's classes, and what a new one can be set. */
export type ClassList = {
  classes: Array<ClassSummary>;
  tracks: Array<Named>;
  topics: Array<Named>;
};

export type PlayRow = {
  students: number;
  words: string;
  grade: "best" | "good" | "weaker" | "mistake" | "right" | "missed" | null;
};

/** It has no names. `others` counts the students whose rare plays are not listed. With `hasGoal`, an exercise's goal judges the answers in the coach's place. Once they are judged, the first of the `plays` is the one that the `reasons` are for. */
export type PollView = {
  stage: "asking" | "answers" | "coach";
  task: string;
  hasGoal: boolean;
  picture: string;
  answered: number;
  thinking: number;
  away: number;
  plays: Array<PlayRow>;
  others: number;
  reasons: Array<string>;
};

/** All that the room may see, which is never a name. `games` is how many are over, of all. */
export type ProjectorView = {
  title: string;
  code: string;
  open: boolean;
  here: number;
  poll: PollView | null;
  games: Array<number> | null;
};

export type Standing = [name: string, games: number, wins: number];

export type Cell = [solved: boolean, tries: number, refused: number, hints: number, shown: number];

/** `at` is the index of the open exercise. A cell is null until the exercise is touched. */
export type StudentRow = {
  id: string;
  name: string;
  here: boolean;
  at: number | null;
  stuck: string | null;
  rejoin: string;
  number: string;
  answered: boolean;
  cells: Array<Cell | null>;
};

export type RuleRow = [text: string, students: number, times: number];

/** The commonest wrong answer to the exercise with this index. `picture` is SVG. */
export type Mistake = {
  exercise: number;
  students: number;
  task: string;
  words: string;
  picture: string;
};

export type GameRow = [white: string, black: string, result: string];

/** `mistakes` has, for each exercise, how many gave its commonest wrong answer. `free` counts those who could be paired. `ownTable` is where the teacher has a game to finish. */
export type TeacherView = {
  title: string;
  code: string;
  open: boolean;
  here: number;
  poll: PollView | null;
  games: Array<number> | null;
  locked: boolean;
  asksNumber: boolean;
  free: number;
  ownTable: string | null;
  standings: Array<Standing>;
  students: Array<StudentRow>;
  rules: Array<RuleRow>;
  mistakes: Array<number>;
  mistake: Mistake | null;
  rounds: Array<Array<GameRow>>;
};

/** `qr` is an image's address. `home` is where to type the code. With `local`, the link works on this computer alone. */
export type Invitation = {
  code: string;
  link: string;
  home: string;
  qr: string;
  local: boolean;
};

/** `askable` says that it has a position and a roll to put to the class. */
export type ExerciseColumn = {
  title: string;
  topic: string;
  askable: boolean;
};

/** What seldom changes comes at first, and when it has changed. */
export type TeacherMessage = {
  view: TeacherView;
  invitation?: Invitation;
  addresses?: Array<string>;
  exercises?: Array<ExerciseColumn>;
};

/** What a student's page is to show. With no `name`, the form to join. `seat` says which side they play at the `table`, and against whom. With `asksNumber`, they have yet to give their student number. */
export type StudentView = {
  title: string;
  open: boolean;
  name: string | null;
  rejoin: string | null;
  asksNumber: boolean;
  table: string | null;
  seat: string | null;
};

/** It travels beside the snapshot: a new revision for each watcher would make clicks stale. `wait` is the seconds until a player may go on without the other, who is away. */
export type TableStatus = {
  side: Side | null;
  free: Side | null;
  away: Array<Side>;
  wait: number | null;
  watchers: number;
  wantsHints: Array<Side>;
  allowsHints: boolean;
  mayInvite: boolean;
  mayClose: boolean;
  about: string;
};

/** Some rules as a form shows them. `answers` has the index of theirs to each question. */
export type RuleSet = {
  code: string;
  title: string;
  about: string;
  answers: Array<number>;
};

/** Add its `words` to the code of any rules, and it gives those rules with this answer. */
export type RuleAnswer = [label: string, words: string];

export type RuleQuestion = {
  text: string;
  picture: string;
  answers: Array<RuleAnswer>;
};

/** `questions` have pictures, so they come only when they are asked for. */
export type RulesForm = {
  chosen: RuleSet;
  named: Array<RuleSet>;
  questions: Array<RuleQuestion>;
};

export type SetupForm = {
  rules: RulesForm;
  levels: Array<string>;
  players: Record<Side, string>;
  names: Record<Side, string>;
  short: boolean;
  match: number | null;
  quick: boolean;
};

export type MapRow = [number: number, title: string, variant: string, solved: boolean];

export type Demo = {
  label: string;
  topic: string;
  variant: string;
};

export type MapTopic = {
  title: string;
  lessons: Array<MapRow>;
  demos: Array<Demo>;
};

/** `track` is the title of the track, if the course is one. `open` is an exercise's number. */
export type CourseMap = {
  track: string | null;
  title: string;
  topics: Array<MapTopic>;
  open: number;
  code: string;
};

/** `rules` is the `Rules.code` of the learner's, if the progress code tells. */
export type CarriedProgress = {
  marks: Array<string>;
  rules: string | null;
};

export type ProgressMarks = {
  marks: Array<string>;
};

/** Replaces the lines from `first` on, and follows the patch with the last `serial`. Without `lines` the change was large, and the browser asks for the whole record. */
export type RecordPatch = {
  serial: number;
  first: number;
  lines: Array<string> | null;
};

/** What the coach found in a game. The browser stores it, and looks at none of it. */
export type Analysis = {
  summary: unknown;
  scores: Array<number>;
};

/** `side` is None if the person played both. `analysis` is None until it is worked out. */
export type FinishedGame = {
  key: string;
  text: string;
  side: Side | null;
  analysis: Analysis | null;
};

/** With `more`, the browser asks again. It stores a `game`, and then quotes its `receipt`. */
export type WorkDone = {
  more: boolean;
  game: FinishedGame | null;
  receipt: string;
};

export type MasteryRow = [sentence: string, standing: "missed" | "learning" | "new" | "mastered", streak: number];

export type MasteryTopic = {
  id: string;
  title: string;
  rows: Array<MasteryRow>;
};

/** `toMaster` is the streak of right answers that masters a rule. */
export type Mastery = {
  rules: string;
  toMaster: number;
  puzzles: string;
  topics: Array<MasteryTopic>;
};

export type KeptGameRow = {
  key: string;
  title: string;
  buttons: Array<Button>;
};

/** The games that are `stale` have no analysis that can be read, and are to be given one. The first block of `report` introduces the rows. */
export type GameList = {
  report: Array<Block>;
  rows: Array<KeptGameRow>;
  stale: Array<string>;
};

export type OddsQuestion = [id: string, text: string];

export type OddsRoll = {
  works: boolean;
  how: string;
  arrows: Array<Arrow>;
};

export type OddsGrid = {
  questions: Array<OddsQuestion>;
  question: string;
  side: Side;
  summary: string;
  blots: Array<SidePlace>;
  rolls: Array<OddsRoll>;
};

/** One paragraph of a card. */
export type Section = [heading: string, text: string];

export type CardOnScreen = {
  title: string;
  sections: Array<Section>;
};

export type AuditTable = {
  caption: string;
  columns: Array<string>;
  rows: Array<Array<string | number>>;
  summary: string;
};

export type NewClass = {
  code: string;
};

/** A lesson file's text, and what checking it found. With no faults, "trial:KEY" is its board. `notice` says so if its encoding was guessed. */
export type DraftView = {
  key: string;
  text: string;
  faults: Array<string>;
  notes: Array<string>;
  notice: string | null;
};

export type Choice = [id: string, title: string, topic: string, is_set: boolean];

/** What a class could be set. `text` is its lesson file, if that is what it has. */
export type ExerciseChoices = {
  tracks: Array<Named>;
  topics: Array<Named>;
  exercises: Array<Choice>;
  text: string | null;
};

export type ListedTable = [code: string, white: string, black: string];

/** The form that invites, and the tables at which the visitor has a seat. */
export type Lobby = {
  form: SetupForm;
  tables: Array<ListedTable>;
};

export type Intents = {
  /** Asks for nothing. Like any message from a view that is behind, it brings the snapshot. */
  "mode.check": { fields: { refused?: string | null; }; answer: null };
  /** Go back to the mode below. */
  "mode.leave": { fields: {  }; answer: null };
  "game.log": { fields: { before: number; }; answer: LogPage };
  "game.roll": { fields: { dice?: string | null; }; answer: null };
  /** Move one checker from `source`, by each of `dice` in turn. */
  "game.move": { fields: { source: string; dice: Array<number>; }; answer: null };
  "game.play": { fields: { text: string; }; answer: null };
  "game.name": { fields: { number: number; }; answer: null };
  "game.undo": { fields: {  }; answer: null };
  "game.confirm": { fields: {  }; answer: null };
  /** One action. The browser asks when it has shown the last one. */
  "game.bot": { fields: {  }; answer: null };
  /** The same for the viewer's own side: a roll, a forced move, or the end of the turn. */
  "game.auto": { fields: {  }; answer: null };
  /** Let a race play itself, or stop it. The board is moving, so any revision will do. */
  "game.finish": { fields: { on: boolean; }; answer: null };
  /** By default, of the viewer's own side. */
  "review.show": { fields: { side?: Side | null; }; answer: null };
  "review.go": { fields: { number: number; }; answer: null };
  "review.summary": { fields: {  }; answer: Array<Block> };
  /** Set up the choice that the review shows. */
  "review.retry": { fields: {  }; answer: null };
  "review.next": { fields: {  }; answer: null };
  /** Set the choice that is being retried up again. */
  "review.again": { fields: {  }; answer: null };
  "sketch.open": { fields: {  }; answer: null };
  /** A tap on a spot, or a drag from `start`. A spot is White's number, or like "black-bar". */
  "sketch.mark": { fields: { spot: string; start?: string | null; }; answer: null };
  "sketch.caption": { fields: { text: string; }; answer: null };
  "sketch.clear": { fields: {  }; answer: null };
  /** With no side, two people play. */
  "seating.choose": { fields: { side?: Side | null; }; answer: null };
  "replay.seek": { fields: { step: number; playing?: boolean; }; answer: null };
  "replay.turn": { fields: { forward: boolean; }; answer: null };
  "replay.branch": { fields: {  }; answer: null };
  /** Carry the checker at `source` anywhere, whoever's it is. `side` names the places. */
  "editor.move": { fields: { side: Side; source: string; target: string; }; answer: null };
  "editor.finish": { fields: { side: Side; }; answer: null };
  "editor.set": { fields: { position?: string | null; side?: string | null; dice?: string | null; variant?: string | null; }; answer: null };
  "editor.play": { fields: {  }; answer: null };
  "editor.lesson": { fields: {  }; answer: string };
  "compare.restart": { fields: {  }; answer: null };
  "lesson.point": { fields: { side: Side; place: string; }; answer: null };
  "lesson.choose": { fields: { index: number; }; answer: null };
  "lesson.try": { fields: { source: string; target?: string | null; }; answer: null };
  "lesson.write": { fields: { text: string; }; answer: null };
  "lesson.hint": { fields: {  }; answer: null };
  "lesson.show": { fields: {  }; answer: null };
  "lesson.retry": { fields: {  }; answer: null };
  "lesson.next": { fields: {  }; answer: null };
  "lesson.tracks": { fields: {  }; answer: null };
  "page.pick": { fields: { button: string; }; answer: null };
  /** Practise one topic, or by default whatever is due. */
  "practice.open": { fields: { topic?: string | null; }; answer: null };
  "setup.form": { fields: {  }; answer: SetupForm };
  /** `variant` is the `code` of any rules. */
  "setup.start": { fields: { variant: string; players: Record<Side, string>; names?: Record<Side, string> | null; short?: boolean; match?: number | null; quick?: boolean | null; }; answer: null };
  /** Start a staged game over, with the same dice. */
  "setup.again": { fields: {  }; answer: null };
  "rules.choose": { fields: { variant: string; }; answer: null };
  "coach.hint": { fields: {  }; answer: null };
  "coach.play_on": { fields: {  }; answer: null };
  "coach.think_again": { fields: {  }; answer: null };
  /** A step on or back in a demo. From its end, or from a page, it goes on in the course. */
  "lesson.turn": { fields: { forward: boolean; }; answer: null };
  "lesson.go": { fields: { index: number; }; answer: null };
  "lesson.map": { fields: {  }; answer: CourseMap };
  "lesson.demo": { fields: { topic: string; variant: string; }; answer: null };
  /** The bookmark that the browser has stored. */
  "lesson.reopen": { fields: { exercise: string; missed: Array<string>; again: Array<string>; track?: string | null; variant?: string | null; page?: string | null; }; answer: null };
  /** What the browser has stored. That is right whatever the board has done meanwhile. */
  "lesson.restore": { fields: { marks: Array<unknown>; }; answer: null };
  /** What another board has forgotten. */
  "lesson.unsolve": { fields: { marks: Array<unknown>; }; answer: null };
  "lesson.code": { fields: { code: string; }; answer: CarriedProgress };
  "lesson.forget": { fields: {  }; answer: ProgressMarks };
  "record.text": { fields: {  }; answer: RecordPatch };
  /** The file comes as bytes in base 64. The answer says so if its encoding was guessed. */
  "record.open": { fields: { file: string; }; answer: string | null };
  /** A game from the browser's storage. An older entry has `seats` beside its record. */
  "record.resume": { fields: { text: string; seats?: Record<Side, string | null> | null; }; answer: null };
  "keeper.work": { fields: { receipt?: string; }; answer: WorkDone };
  "match.resign": { fields: { side: Side; }; answer: null };
  /** The next game of a match, or a rematch. It begins when all who play have asked. */
  "match.next": { fields: {  }; answer: null };
  /** Every outcome that the browser has kept. */
  "practice.history": { fields: { outcomes: Array<unknown>; }; answer: null };
  /** `games` are the finished ones that the browser has kept, as for `games.list`. */
  "practice.puzzles": { fields: { games: Array<unknown>; }; answer: null };
  "practice.mastery": { fields: {  }; answer: Mastery };
  /** `games` has each one's key, side and summary, newest first. */
  "games.list": { fields: { games: Array<unknown>; }; answer: GameList };
  "games.analyse": { fields: { text: string; side?: Side | null; }; answer: Analysis };
  /** `first` is the action at which a choice began that is to be shown first. */
  "games.review": { fields: { text: string; side?: Side | null; scores?: Array<number> | null; first?: number | null; }; answer: null };
  "games.replay": { fields: { text: string; }; answer: null };
  "games.practise": { fields: {  }; answer: null };
  /** The puzzles of the games that were last listed, as a lesson file. */
  "games.puzzles": { fields: {  }; answer: string };
  /** Answer the question with this id or, if it no longer fits, the first that does. */
  "odds.grid": { fields: { question?: string | null; }; answer: OddsGrid };
  /** The arrows and highlights are those that the browser draws by itself, such as a hint's. */
  "record.picture": { fields: { arrows?: Array<Array<string>> | null; highlights?: Array<Array<string>> | null; }; answer: string };
  "record.page": { fields: {  }; answer: string };
  "rules.card": { fields: {  }; answer: CardOnScreen };
  "rules.page": { fields: {  }; answer: string };
  /** With no `variant`, the rules in force are the ones chosen. */
  "rules.form": { fields: { variant?: string | null; questions?: boolean; }; answer: RulesForm };
  /** This game's rolls by side or, with `fresh`, many new ones from the same dice. */
  "tools.audit": { fields: { fresh?: boolean; }; answer: AuditTable };
  "replay.open": { fields: {  }; answer: null };
  "editor.open": { fields: {  }; answer: null };
};

export type Requests = {
  /** A `file` comes as bytes in base 64, since only the reader knows its encoding. A lesson file that has been mended on the page comes as `text`. */
  "class.open": { fields: { variant: string; title?: string; track?: string | null; topics?: Array<string> | null; file?: string | null; text?: string | null; asks_number?: boolean; }; answer: NewClass };
  /** Prove a lesson file, which can then be tried as a student. */
  "exercises.check": { fields: { file?: string | null; text?: string | null; }; answer: DraftView };
  "exercises.read": { fields: {  }; answer: ExerciseChoices };
  /** As `OpenClass`, or else `ids` picks built-in exercises one by one. */
  "exercises.set": { fields: { track?: string | null; topics?: Array<string> | null; ids?: Array<string> | null; file?: string | null; text?: string | null; }; answer: null };
  /** Being stuck comes with time, and a message counts as the server's activity. */
  "class.refresh": { fields: {  }; answer: null };
  /** Show the commonest wrong answer to the exercise with this index, or else to any. */
  "class.inspect": { fields: { exercise?: number | null; }; answer: null };
  /** A closed class keeps everything, and lets no student in. */
  "class.set_open": { fields: { is_open: boolean; }; answer: null };
  /** What is left out stays as it is. `address` is one of this computer's, for the invitation. */
  "class.set_joining": { fields: { locked?: boolean | null; asks_number?: boolean | null; address?: string | null; }; answer: null };
  "class.delete": { fields: {  }; answer: null };
  /** If a rejoin code is called for, the answer says why. */
  "student.join": { fields: { name: string; rejoin?: string; number?: string; }; answer: string | null };
  /** For a student who joined before the teacher asked for it. */
  "student.number": { fields: { number: string; }; answer: null };
  /** Free a shared device. The place stays, to be taken up with a rejoin code. */
  "student.sign_out": { fields: {  }; answer: null };
  /** A game that is under way keeps the old name. */
  "student.rename": { fields: { student: string; name: string; number?: string | null; }; answer: null };
  /** The old one stops working. */
  "student.new_code": { fields: { student: string; }; answer: null };
  "student.remove": { fields: { student: string; }; answer: null };
  "question.suggest": { fields: {  }; answer: null };
  "question.use_exercise": { fields: { exercise: number; }; answer: null };
  "question.edit": { fields: {  }; answer: null };
  /** Put what is on the teacher's board on every student's. */
  "question.ask": { fields: {  }; answer: null };
  "question.show_answers": { fields: {  }; answer: null };
  /** The answers are shown at once, and the coach's when it has been worked out. */
  "question.show_coach": { fields: {  }; answer: null };
  "question.end": { fields: {  }; answer: null };
  /** Pair everyone who is here and is in no game. A round that is on keeps its length of game. */
  "round.start": { fields: { short: boolean; with_teacher?: boolean; }; answer: null };
  /** The results stay, and the tables go. */
  "round.end": { fields: {  }; answer: null };
  "lobby.read": { fields: {  }; answer: Lobby };
  /** The answer is the path of the page that the code opens, or None for a progress code. */
  "lobby.find": { fields: { code: string; }; answer: string | null };
  /** With no `variant`, the server's own rules are the ones chosen. */
  "lobby.rules": { fields: { variant?: string | null; questions?: boolean; }; answer: RulesForm };
  /** The answer is the path of the new table's page. */
  "lobby.invite": { fields: { name: string; variant: string; short?: boolean; match?: number | null; side?: Side; hints?: boolean; }; answer: string };
  "table.sit": { fields: { name: string; hints?: boolean; }; answer: null };
  "table.hints": { fields: { wanted: boolean; }; answer: null };
  /** The computer takes the seat of the other player, who has long been away. */
  "table.go_on": { fields: {  }; answer: null };
  /** The other player, who has long been away, loses this game. */
  "table.claim": { fields: {  }; answer: null };
  "table.invitation": { fields: {  }; answer: Invitation };
  "table.close": { fields: {  }; answer: null };
  /** The answer is the query of an address that opens what is on show. */
  "page.link": { fields: {  }; answer: string };
};
