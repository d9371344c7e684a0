// Generated from the Python types by `npm run wire -w webapp/ui`. Do not edit.

export type Wire =
  | ClientMessage
  | TableRequest
  | ServerMessage
  | TableEvent
  | TableLink
  | PreparedShare
  | Retry
  | ReviewDecision
  | ReviewRound
  | ReviewMoment
  | GameReview
  | ReviewWait
  | DailyRow
  | DailyGroup
  | Daily
  | GameTogether
  | FriendRow
  | FriendsPage
  | LastParty
  | GuestRow
  | Guests
  | LadderRival
  | Ladder
  | _Chunk
  | SeatLimit
  | RuleSetOffer
  | GameOffer
  | RulesChange
  | RunningTable
  | Home
  | ProfileChange
  | About
  | Download
  | ReplayStep
  | BestMoment
  | Replay
  | ResultPicture
  | GameStatistics
  | RecentGame
  | PersonalPage
  | LeagueRow
  | LeagueTable
  | Champion
  | GroupSeasons
  | SeasonsPage
  | StrangerRow
  | Strangers
  | BlockRow
  | BlocksPage
  | PlayNow
  | NewTable
  | FindPlayers
  | NewTournament
  | TournamentChange
  | TournamentTable
  | TournamentRow
  | TournamentGame
  | TournamentPage
  | RunningTournament
  | FinishedTournament
  | FinishedTournaments
  | TutorialStep
  | Tutorial;
export type ClientMessage =
  | Hello
  | Ping
  | React
  | Say
  | AskHint
  | Join
  | TakeOver
  | WaitForNext
  | Learning
  | Leave
  | AddComputer
  | Remove
  | Readmit
  | ChooseLook
  | Configure
  | Start
  | Move
  | SaveDraft
  | StandingOrder
  | Speed
  | Plan
  | Skip
  | Pause
  | Resume
  | Stop
  | Rematch;
export type TableRequest =
  | Join
  | TakeOver
  | WaitForNext
  | Learning
  | Leave
  | AddComputer
  | Remove
  | Readmit
  | ChooseLook
  | Configure
  | Start
  | Move
  | SaveDraft
  | StandingOrder
  | Speed
  | Plan
  | Skip
  | Pause
  | Resume
  | Stop
  | Rematch;
export type ServerMessage = Snapshot | Ack | Error | Pong | Reaction | Said;
export type TableEvent = TimedOut | ComputerTookOver | CameBack | PersonTookOver;

export interface Hello {
  type: "hello";
  init_data: string;
  reactions?: boolean;
  talk?: boolean;
}
/**
 * Browsers cannot see protocol pings, so this is how a page learns that its socket is alive.
 */
export interface Ping {
  type: "ping";
}
/**
 * Shown to whoever has the table open, and not stored.
 */
export interface React {
  type: "react";
  id: string;
  reaction: "bravo" | "laugh" | "oops" | "thanks" | "think" | "wow";
}
/**
 * One of the game's `phrases`, shown at your seat.
 */
export interface Say {
  type: "say";
  id: string;
  phrase: string;
}
/**
 * At a table with no other person. The ack carries the move.
 */
export interface AskHint {
  type: "hint";
  id: string;
}
export interface Join {
  type: "join";
  id: string;
  newcomer?: boolean;
}
/**
 * For a watcher: take one of the snapshot's `open_seats`, which a computer was dealt. It is not rated.
 */
export interface TakeOver {
  type: "take_over";
  id: string;
  seat: number;
  newcomer?: boolean;
}
/**
 * For a watcher: have a seat kept at the rematch. Take it with `join`, at `rematch_code`.
 */
export interface WaitForNext {
  type: "wait_for_next";
  id: string;
  on?: boolean;
}
/**
 * In a lobby: show the others that you are doing the tutorial, or no longer.
 */
export interface Learning {
  type: "learning";
  id: string;
  on: boolean;
}
export interface Leave {
  type: "leave";
  id: string;
}
export interface AddComputer {
  type: "add_computer";
  id: string;
  level?: "easy" | "hard" | "normal";
}
export interface Remove {
  type: "remove";
  id: string;
  look: number;
}
/**
 * Undo a removal: one of the snapshot's `removed_people` may `join` again.
 */
export interface Readmit {
  type: "readmit";
  id: string;
  member: number;
}
export interface ChooseLook {
  type: "choose_look";
  id: string;
  look: number;
}
export interface Configure {
  type: "configure";
  id: string;
  options?: {
    [k: string]: string | boolean;
  };
  turn_seconds?: number | null;
  rule_set?: ("club" | "rulebook") | null;
  quick_hunts?: boolean | null;
  leader?: number | null;
  level?: ("easy" | "hard" | "normal") | null;
  latecomers?: boolean | null;
}
export interface Start {
  type: "start";
  id: string;
  fill_to?: number;
  level?: ("easy" | "hard" | "normal") | null;
  quick_if_alone?: boolean;
}
export interface Move {
  type: "move";
  id: string;
  turn: number;
  move: unknown;
}
/**
 * Part of a move, such as `{"cards": [5]}`. The clock keeps it if the turn runs out; `{}` clears it.
 */
export interface SaveDraft {
  type: "draft";
  id: string;
  turn: number;
  draft: {
    [k: string]: number | string | number[];
  };
}
export interface StandingOrder {
  type: "standing_order";
  id: string;
  on: boolean;
}
/**
 * For all your games against computers alone, now and later.
 */
export interface Speed {
  type: "speed";
  id: string;
  fast: boolean;
}
/**
 * Decide ahead for one round, with moves from the snapshot's `plannable`. It replaces any plan.
 */
export interface Plan {
  type: "plan";
  id: string;
  round: number;
  moves: unknown[];
}
/**
 * Go straight to the result, when the snapshot has `can_skip`.
 */
export interface Skip {
  type: "skip";
  id: string;
}
export interface Pause {
  type: "pause";
  id: string;
}
export interface Resume {
  type: "resume";
  id: string;
}
/**
 * The host closes a lobby. In mid-game it is a vote. An admin of the table's group closes either.
 */
export interface Stop {
  type: "stop";
  id: string;
  withdraw?: boolean;
}
/**
 * Sit at this table's rematch, whose code is `next` in the snapshot.
 */
export interface Rematch {
  type: "rematch";
  id: string;
  rule_set?: ("club" | "rulebook") | null;
}
export interface Snapshot {
  type: "table";
  version: number;
  status: "closed" | "lobby" | "over" | "playing";
  game: string;
  players: Player[];
  you: number | null;
  turn: number;
  to_move: number[];
  legal: unknown[];
  now: number;
  deadline: number | null;
  view: unknown;
  events: unknown[];
  result: Result | null;
  next: string | null;
  host: number | null;
  options: unknown;
  turn_seconds: number | null;
  min_seats: number;
  max_seats: number;
  turn_began: number;
  starts_at: number | null;
  anyone_starts_at: number | null;
  paused: Paused | null;
  stop_votes: number[];
  hash: string | null;
  revealed: Revealed | null;
  draft: {
    [k: string]: number | string | number[];
  };
  standing_order: boolean;
  series: SeriesScore | null;
  rule_set?: ("club" | "rulebook") | "custom";
  quick_hunts?: boolean;
  leader?: number | null;
  plannable?: unknown[];
  plan?: unknown[];
  can_skip?: boolean;
  rematch_offer?: ("club" | "rulebook") | null;
  placings?: Placing[] | null;
  removed?: boolean;
  removed_people?: RemovedPerson[];
  rematch_code?: string | null;
  kept_seats?: KeptSeats | null;
  stop_votes_needed?: number | null;
  latecomers?: boolean;
  open_seats?: number[];
  may_wait?: boolean;
  you_wait?: boolean;
  waiting?: string[];
  learning?: number[];
  moved_to?: string | null;
  in_shared_chat?: boolean;
  tournament?: string | null;
  daily?: string | null;
  ladder_step?: number | null;
  retry_of?: string | null;
  nearest_rule_set?: "club" | "rulebook";
  last_chance?: boolean;
  if_you_leave?: ("no_change" | "paused" | "played_out" | "replaced") | null;
  quick_hunts_if_alone?: boolean;
  fast?: boolean;
  rules_advice?: string | null;
  why_placed?: string | null;
}
export interface Player {
  name: string;
  computer: boolean;
  look: number;
  away: boolean;
  level: ("easy" | "hard" | "normal") | null;
}
export interface Result {
  scores: number[];
  winners: number[];
}
export interface Paused {
  until: number | null;
}
export interface Revealed {
  salt: string;
  deal: unknown;
}
/**
 * A run of rematches. Once this game is over, it is counted too.
 */
export interface SeriesScore {
  games: number;
  wins: (number | null)[];
  computer_wins: number;
  other_wins?: number;
}
export interface Placing {
  place: number;
  score: number;
  won: boolean;
  left: boolean;
}
export interface RemovedPerson {
  member: number;
  name: string;
}
/**
 * Seats that a rematch keeps for those who played, until a moment.
 */
export interface KeptSeats {
  count: number;
  until: number;
  looks?: number[];
}
export interface Ack {
  type: "ack";
  id: string;
  version: number;
  hint?: Hint;
}
export interface Hint {
  turn: number;
  move: unknown;
}
export interface Error {
  type: "error";
  id: string | null;
  code:
    | "admins_only"
    | "bad_message"
    | "bad_time"
    | "barred"
    | "illegal_move"
    | "log_full"
    | "look_taken"
    | "maintenance"
    | "no_such_player"
    | "no_such_table"
    | "no_such_tournament"
    | "not_alone"
    | "not_host"
    | "not_invited"
    | "not_seated"
    | "not_your_turn"
    | "pause_used"
    | "paused"
    | "players_only"
    | "rate_limited"
    | "removed"
    | "seats_kept"
    | "stale_turn"
    | "still_playing"
    | "table_exists"
    | "table_full"
    | "too_few_players"
    | "too_many_players"
    | "too_many_sockets"
    | "too_many_tables"
    | "unavailable"
    | "wrong_status";
  message: string;
  reason: string | null;
}
export interface Pong {
  type: "pong";
  now: number;
}
export interface Reaction {
  type: "reaction";
  seat: number;
  reaction: "bravo" | "laugh" | "oops" | "thanks" | "think" | "wow";
}
export interface Said {
  type: "said";
  seat: number;
  phrase: string;
  text: string;
}
export interface TimedOut {
  type: "timed_out";
  seat: number;
}
export interface ComputerTookOver {
  type: "computer_took_over";
  seat: number;
}
export interface CameBack {
  type: "came_back";
  seat: number;
}
export interface PersonTookOver {
  type: "person_took_over";
  seat: number;
}
/**
 * The answer to both of those, and to GET /api/tables/{code}.
 */
export interface TableLink {
  code: string;
  link: string;
}
/**
 * POST /api/tables/{code}/share: an id for the bridge's `shareMessage`, or null if Telegram gave none.
 */
export interface PreparedShare {
  message_id: string | null;
}
/**
 * POST /api/tables/{code}/retry
 */
export interface Retry {
  move: number;
}
/**
 * As `firefrost review` prints it.
 */
export interface ReviewDecision {
  move: number;
  played: unknown;
  best: unknown;
  chance: number;
  loss: number;
}
export interface ReviewRound {
  round: number;
  chance: number;
}
/**
 * A decision of your own that is worth a look.
 */
export interface ReviewMoment {
  move: number;
  round: number;
  is_mistake: boolean;
  played: string;
  chance: number;
  other: string;
  other_chance: number;
  why: string | null;
  best: unknown;
  snapshot: Snapshot;
}
/**
 * GET /api/tables/{code}/review
 */
export interface GameReview {
  decisions: ReviewDecision[];
  not_yours: number[];
  game: string;
  verdict: string;
  rounds: number;
  chances: ReviewRound[];
  moments: ReviewMoment[];
}
/**
 * GET /api/tables/{code}/review, with status 202
 */
export interface ReviewWait {
  minutes: number;
  will_send: boolean;
}
export interface DailyRow {
  name: string;
  score: number;
  place: number;
  you: boolean;
  out?: boolean;
}
/**
 * How one of your groups did.
 */
export interface DailyGroup {
  title: string;
  place: number;
  of: number;
  rows: DailyRow[];
}
/**
 * GET /api/daily/{game}: today's deal, or with `?day=` an earlier one.
 */
export interface Daily {
  day: string;
  status: "new" | "over" | "playing";
  streak: number;
  score: number | null;
  place: number | null;
  of: number;
  game: string;
  rule_set: "club" | "rulebook";
  code: string | null;
  link: string;
  share: string | null;
  groups: DailyGroup[];
  options?: {
    [k: string]: string | boolean;
  };
  quick_hunts?: boolean;
  out?: boolean;
}
export interface GameTogether {
  code: string;
  game: string;
  ended_at: number;
  outcome: "ahead" | "behind" | "level";
  has_replay: boolean;
}
export interface FriendRow {
  id: string;
  name: string;
  games: number;
  ahead: number;
  behind: number;
  recent?: GameTogether[];
}
/**
 * GET /api/me/friends
 */
export interface FriendsPage {
  friends: FriendRow[];
}
/**
 * Your last game with friends. POST /api/tables/{code}/again opens its like, and calls them.
 */
export interface LastParty {
  code: string;
  game: string;
  names: string[];
}
export interface GuestRow {
  name: string;
  has_come: boolean;
}
/**
 * GET /api/tables/{code}/guests: those whom you have invited there.
 */
export interface Guests {
  guests: GuestRow[];
}
export interface LadderRival {
  name: string;
  look: number;
  level: "easy" | "hard" | "normal";
}
export interface Ladder {
  steps: LadderRival[][];
  won: number;
  next_step: number;
}
export interface _Chunk {
  file: string;
  name?: string;
  imports?: string[];
  css?: string[];
}
/**
 * An option's value with which fewer can play.
 */
export interface SeatLimit {
  option: string;
  value: string | boolean;
  max_seats: number;
}
export interface RuleSetOffer {
  id: "club" | "rulebook";
  options: {
    [k: string]: string | boolean;
  };
  waiting: number;
}
export interface GameOffer {
  id: string;
  choices: {
    [k: string]: (string | boolean)[];
  };
  options: {
    [k: string]: string | boolean;
  };
  min_seats: number;
  max_seats: number;
  waiting: number;
  rule_sets?: RuleSetOffer[];
  rule_set?: ("club" | "rulebook") | "custom";
  recommended?: "club" | "rulebook";
  rules_chosen?: boolean;
  has_quick_hunts?: boolean;
  oldest_leads?: boolean;
  seat_limits?: SeatLimit[];
  phrases?: {
    [k: string]: string;
  };
  has_played?: boolean;
  daily?: Daily | null;
  ladder?: Ladder | null;
  nearest_rule_set?: "club" | "rulebook";
  quick_hunts?: boolean;
  quick_hunts_if_alone?: boolean;
  queue_rule_set?: "club" | "rulebook";
}
/**
 * PATCH /api/me/rules/{game}: a choice for your next table. The answer is that game's `GameOffer`.
 */
export interface RulesChange {
  rule_set?: ("club" | "rulebook") | null;
  options?: {
    [k: string]: unknown;
  };
  quick_hunts?: boolean | null;
  earlier_options?: {
    [k: string]: string | boolean;
  } | null;
}
export interface RunningTable {
  code: string;
  game: string;
  status: "closed" | "lobby" | "over" | "playing";
  names: string[];
  round: number | null;
  your_turn: boolean;
  deadline: number | null;
  kind?: "computers" | "daily" | "ladder" | "people" | "retry" | "tournament";
  ladder_step?: number | null;
  options?: {
    [k: string]: string | boolean;
  };
  away?: boolean;
}
/**
 * GET /api/me
 */
export interface Home {
  name: string;
  language: "en" | "ru" | "uk";
  learned: string[];
  paces: number[];
  games: GameOffer[];
  tables: RunningTable[];
  mutes_talk?: boolean;
  offered?: string[];
  last_played?: number | null;
  group_link?: string | null;
  tournaments?: RunningTournament[];
  daily_reminder?: boolean;
  default_pace?: number;
  last_party?: LastParty | null;
  zone?: string | null;
  may_write?: boolean;
  has_main_app?: boolean;
}
export interface RunningTournament {
  code: string;
  game: string;
  status: "closed" | "open" | "over" | "playing";
  round: number;
  rounds: number;
  starts_at: number | null;
}
/**
 * PATCH /api/me
 */
export interface ProfileChange {
  language?: "en" | "ru" | "uk";
  utc_offset_minutes?: number;
  may_write?: boolean;
  learned?: string;
  mutes_talk?: boolean;
  offered?: "group" | "home_screen";
  daily_reminder?: boolean;
  zone?: string;
}
/**
 * GET /api/about, which needs no sign-in.
 */
export interface About {
  bot_link: string | null;
}
/**
 * POST /api/me/download and POST /api/tables/{code}/download
 */
export interface Download {
  path: string;
  file_name: string;
  ready?: boolean;
}
/**
 * The start of the game, or one move and what it set off.
 */
export interface ReplayStep {
  seat: number | null;
  round: number;
  to_move: number[];
  scores: number[];
  view: unknown;
  reveal: unknown;
  events: unknown[];
  told: string[];
}
export interface BestMoment {
  step: number;
  text: string;
}
/**
 * GET /api/tables/{code}/replay, once the game is over.
 */
export interface Replay {
  link: string;
  end: Snapshot;
  steps: ReplayStep[];
  best_moment: BestMoment | null;
}
/**
 * POST /api/tables/{code}/picture: a finished table's picture, and what to send with it.
 */
export interface ResultPicture {
  path: string;
  link: string;
  text: string;
}
export interface GameStatistics {
  game: string;
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  rating: number | null;
  provisional: boolean;
}
export interface RecentGame {
  code: string;
  game: string;
  ended_at: number;
  place: number;
  seats: number;
  score: number;
  won: boolean;
  left: boolean;
  rating_change: number | null;
  has_replay: boolean;
  rivals?: string[];
  can_play_again?: boolean;
}
/**
 * GET /api/me/statistics
 */
export interface PersonalPage {
  games: GameStatistics[];
  recent: RecentGame[];
  privacy: string[];
}
export interface LeagueRow {
  name: string;
  place: number;
  score: number;
  won: number;
  played: number;
  you: boolean;
}
export interface LeagueTable {
  game: string | null;
  rows: LeagueRow[];
  people: number;
}
export interface Champion {
  month: string;
  game: string;
  name: string;
  score: number;
  you: boolean;
}
export interface GroupSeasons {
  title: string;
  tables: LeagueTable[];
  champions: Champion[];
  moderation_link?: string | null;
}
/**
 * GET /api/me/seasons
 */
export interface SeasonsPage {
  month: string;
  groups: GroupSeasons[];
  incomplete: boolean;
  season_rule: string;
  all_time_rule: string;
}
export interface StrangerRow {
  seat: number;
  blocked: boolean;
  reported: boolean;
}
/**
 * GET /api/tables/{code}/strangers: the other people at your table.
 */
export interface Strangers {
  strangers: StrangerRow[];
}
export interface BlockRow {
  id: string;
  name: string;
  since: number;
}
/**
 * GET /api/me/blocks
 */
export interface BlocksPage {
  blocks: BlockRow[];
}
export interface PlayNow {
  seats?: number | null;
  level?: "easy" | "hard" | "normal";
  ladder?: boolean;
}
/**
 * POST /api/tables
 */
export interface NewTable {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  turn_seconds?: number | null;
  play_now?: PlayNow | null;
  newcomer?: boolean;
  rule_set?: ("club" | "rulebook") | null;
  quick_hunts?: boolean | null;
  as_chosen?: boolean;
  /**
   * @maxItems 5
   */
  invite?: string[];
  resume?: boolean;
}
/**
 * POST /api/public-tables
 */
export interface FindPlayers {
  game: string;
  newcomer?: boolean;
  rule_set?: ("club" | "rulebook") | null;
  options?: {
    [k: string]: unknown;
  };
  as_chosen?: boolean;
}
/**
 * POST /api/tournaments
 */
export interface NewTournament {
  game: string;
  rule_set?: ("club" | "rulebook") | null;
  rounds?: number;
  turn_seconds?: number | null;
  starts_at?: number | null;
  after?: string | null;
}
/**
 * PATCH /api/tournaments/{code}. What is left out stays as it is.
 */
export interface TournamentChange {
  game?: string | null;
  rule_set?: ("club" | "rulebook") | null;
  rounds?: number | null;
  turn_seconds?: number | null;
  starts_at?: number | null;
}
export interface TournamentTable {
  code: string;
  status: "closed" | "lobby" | "over" | "playing";
  names: string[];
}
export interface TournamentRow {
  name: string;
  points: number;
  place: number;
  you: boolean;
  strength: number;
  entered: boolean;
}
export interface TournamentGame {
  round: number;
  table: string;
  points: number | null;
}
/**
 * GET /api/tournaments/{code}, and the answer to `join`, `leave`, `start` and `stop`.
 */
export interface TournamentPage {
  status: "closed" | "open" | "over" | "playing";
  game: string;
  round: number;
  rounds: number;
  tables: TournamentTable[];
  your_table: string | null;
  standings: TournamentRow[];
  code: string;
  link: string;
  rule_set: ("club" | "rulebook") | "custom";
  turn_seconds: number;
  host: string | null;
  you_host: boolean;
  your_entry: ("absent" | "entered") | null;
  takes_entries: boolean;
  starts_at: number | null;
  next_round_at: number | null;
  champions: string[];
  closed_because: ("idle" | "missed" | "one_table" | "skipped" | "stopped" | "too_few") | null;
  now: number;
  options: {
    [k: string]: string | boolean;
  };
  people_needed: number;
  your_games: TournamentGame[];
  nearest_rule_set?: "club" | "rulebook";
  quick_hunts?: boolean;
  group?: string | null;
  weekly?: boolean;
}
export interface FinishedTournament {
  code: string;
  game: string;
  ended_at: number;
  people: number;
  place: number | null;
}
/**
 * GET /api/tournaments
 */
export interface FinishedTournaments {
  tournaments: FinishedTournament[];
}
export interface TutorialStep {
  snapshot: Snapshot;
  lesson: string | null;
  move: unknown;
  task: string | null;
}
/**
 * GET /api/tutorials/{game}: the first rounds of a game with a fixed deal, in the person's language.
 */
export interface Tutorial {
  steps: TutorialStep[];
}
