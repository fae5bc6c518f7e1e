/**
 * The contract between Python and the page: a Command goes in and a Reply comes out, as JSON.
 * Every string is finished plain text, to be shown as it is and never as markup.
 * docs/scene.md walks through it.
 */

import type { Screen, Send } from "./screens/parts.js";

// ── Cards and seats ─────────────────────────────────────────────────────────────────────────

/** Clockwise: 0 is the player, 1 Rosa (left), 2 Walter (across), 3 June (right). */
export type Seat = 0 | 1 | 2 | 3;
/** 0 is the player's team. */
export type Team = 0 | 1;
/** One for each team. */
export type Pair<T> = [T, T];
export type Suit = "C" | "D" | "H" | "S";
export type Rank = "9" | "T" | "J" | "Q" | "K" | "A";

export interface Card {
  /** Rank, then suit: "TD". */
  id: string;
  /** The accessible name: "10 of Clubs", "Ace of Hearts, trump", "Jack of Diamonds, left bower". */
  label: string;
  /** Null until trumps are made, and for a plain card. */
  mark: "trump" | "left" | "right" | null;
}

export interface HeldCard extends Card {
  /** Whether `play` would be accepted now. The dealer's discard is a `play` too. */
  playable: boolean;
  /** Draw it darker: it is the player's turn to pick a card, and this one is not allowed. */
  barred: boolean;
  /** What to say when it is tapped and is not playable. */
  why: string | null;
}

export interface PlayedCard extends Card {
  seat: Seat;
}

export interface Trick {
  /** In the order played. */
  cards: PlayedCard[];
  /** Set once the trick is complete: light that seat's card. */
  winner: Seat | null;
}

// ── Commands ────────────────────────────────────────────────────────────────────────────────

/** Moves at the table. One whose `rev` is not the current Scene's is ignored. */
export type TableCommand =
  | { command: "pass" }
  /** `alone` is the "Go alone" tick. */
  | { command: "call"; suit: Suit; alone: boolean }
  /** Play this card, or discard it. */
  | { command: "play"; card: string }
  /** One step that needs no decision from the player. See `Scene.pause`. */
  | { command: "advance" }
  | { command: "next_hand" };

/** Which hand a review is of. `hand` counts from 0. */
export interface HandRef {
  source: "game" | "practice" | "file";
  hand: number;
}

/** The runtime's own, whose replies are not drawn. */
export type QuietCommand = { command: "background" } | { command: "stored"; failed: string[] };

export type Command = TableCommand | QuietCommand | Send;

export type Request = Command & {
  /** `Scene.rev` of the Scene that the command answers. */
  rev?: number;
  /** At least 32 fresh hex digits from the browser's secure generator. */
  entropy: string;
};

// ── Replies ─────────────────────────────────────────────────────────────────────────────────

/** Bad input never throws: it sets `error`. If Python raises, that is a fault of ours. */
export interface Reply {
  /** The table now. Any command may change it, so always draw it. */
  scene: Scene;
  /** What led to this Scene, in order. */
  events: GameEvent[];
  /**
   * Store it, with `scene` for the next visit, before drawing. Null when nothing has changed, and
   * always null while the stored save is from a newer version.
   */
  save: string | null;
  /** From `open`: the stored text was damaged. Keep it under another key before storing `save`. */
  setAside: boolean;
  /** The command's `rev` was old, and nothing was done. */
  ignored: boolean;
  /** Why the command was refused. Nothing has changed. */
  error: string | null;
  /** Something to tell the player: a damaged or newer save, a backup restored. */
  notice: string | null;
  /** `screen` asks it too. */
  question: object | null;
  /** To be saved as a download. */
  file: { name: string; text: string } | null;
  screen: Screen | null;
  /** Send the command again, with `stored`: every key that begins with one of these. */
  needs?: string[] | null;
  /** Keys to write after the save, or with null to delete. Answer with `stored`. */
  store?: Record<string, string | null> | null;
  /** Send `background` when nothing else waits. */
  background?: boolean;
}

export type Sound = "deal" | "bid" | "card" | "trick" | "good" | "bad" | "win" | "lose";

export type GameEvent = {
  /** For the screen reader: announce each once, in order. */
  say: string;
  sound: Sound | null;
} & (
  | { type: "deal"; dealer: Seat }
  /** A pass or a call. Its bubble is in the Scene. */
  | { type: "bid"; seat: Seat }
  | { type: "turn_down" }
  /** The partner of a lone maker lays the cards down. */
  | { type: "sit_out"; seat: Seat }
  | { type: "pick_up"; seat: Seat; card: Card }
  /** The card is null unless it is the player's. */
  | { type: "discard"; seat: Seat; card: Card | null }
  | { type: "play"; seat: Seat; card: Card }
  /** The trick is complete, and stays on the table. */
  | { type: "trick"; seat: Seat }
  /** The complete trick goes to its winner. Its `say` is empty. */
  | { type: "gather"; seat: Seat }
  /** The rest of the tricks are certain, and the hand plays itself out. */
  | { type: "claim"; seat: Seat }
  /** `team` scored; null for a hand thrown in. */
  | { type: "hand_over"; outcome: Outcome; team: Team | null }
  | { type: "game_over"; team: Team }
  /** The table was changed at a stroke (a take-back, a restore): draw it without motion. */
  | { type: "jump" }
  /** Only words: the player's turn, a hint, a lesson. */
  | { type: "prompt" }
);

export type Outcome = "made" | "march" | "lone_march" | "euchre" | "thrown_in";

// ── The Scene ───────────────────────────────────────────────────────────────────────────────

/** All that is needed to draw the table, even before Python is up. It holds no hidden card. */
export interface Scene {
  /** Goes up whenever the table changes, and survives a reload. */
  rev: number;
  /** "gather": a complete trick is on the table. "result": the hand, or the game, is over. */
  phase: "bid" | "discard" | "play" | "gather" | "result";
  /**
   * Null when the game waits for the player. Otherwise send `advance`, and show its reply once
   * this Scene has stood for this many milliseconds. It already follows the speed setting.
   */
  pause: number | null;
  /** One short line: what is happening, or what to do. */
  status: string;
  /** The whole table in words, for when a screen reader's user asks. */
  summary: string;
  target: number;
  teams: Pair<{ name: string; score: number; tricks: number }>;
  /** By seat. */
  seats: SeatScene[];
  /** `name` is "Hearts"; `text` is "Rosa made hearts trumps, alone". */
  trump: { suit: Suit; name: string; maker: Seat; alone: boolean; text: string } | null;
  upCard: UpCard;
  /** Left to right: trumps on the right, bowers last. Empty while the player sits out. */
  hand: HeldCard[];
  trick: Trick;
  /** The trick gathered last in this hand, for a tap on a trick pile. */
  lastTrick: (Trick & { text: string }) | null;
  /** Present when it is the player's turn to bid. */
  bidding: Bidding | null;
  hint: Hint | null;
  /** Present in the "result" phase. */
  result: Result | null;
  /** Present when the table is not a counted game. `leave` is for a hand played on the side. */
  practice: { label: string; leave: Button | null } | null;
  /** The guided hand's teaching for this moment, with the cards that it points to. */
  lesson: { title: string; text: string; cards: string[] } | null;
  /** The line for newcomers. Dismiss it by setting `welcome` to false. */
  welcome: string | null;
  canTakeBack: boolean;
  preferences: Preferences;
}

export interface SeatScene {
  name: string;
  /** For a screen reader: "Walter, your partner, dealer, 5 cards, 1 trick". */
  label: string;
  /** How many cards the seat holds: 0 while it sits out. */
  cards: number;
  tricks: number;
  dealer: boolean;
  maker: boolean;
  onTurn: boolean;
  sittingOut: boolean;
  /** "Pass", "Order it up", "Hearts, alone!". They stay until the first card is led. */
  bubble: string | null;
}

export interface UpCard {
  card: Card;
  /**
   * "up": on the kitty, in round one. "down": turned down, in round two. "taken": in the dealer's
   * hand. "left": trumps were made without it. For the last two the kitty has left the middle.
   */
  state: "up" | "down" | "taken" | "left";
  /** "Turned up: Queen of Spades", then perhaps ", picked up by June". */
  label: string;
  /** A caption for the small reminder: "June took", "Turned down". Empty while it is up. */
  caption: string;
}

export interface Bidding {
  /** One in round one, and three in round two. */
  calls: {
    suit: Suit;
    /** "Order it up", "Pick it up" or "Hearts". */
    label: string;
    /** Why a house rule bars it; null if it is allowed. */
    barred: string | null;
  }[];
  /** False for a stuck dealer, who has no Pass. */
  canPass: boolean;
  /** "Go alone" is ticked and cannot be changed. */
  mustGoAlone: boolean;
  /** Why a call is forced or barred, to be shown with the buttons. */
  note: string | null;
}

export interface Hint {
  /** "Play the 9 of clubs." */
  title: string;
  /** Why, in a sentence or two. */
  text: string;
  /** What to mark on the table; null when there is nothing to decide. */
  choice:
    | { kind: "card"; card: string }
    | { kind: "call"; suit: Suit; alone: boolean }
    | { kind: "pass" }
    | null;
  /** Behind "Show the odds": each option, best first. */
  odds: Grid | null;
}

export interface Button {
  label: string;
  command: Command;
}

export interface Result {
  outcome: Outcome;
  /** Who scored. */
  team: Team | null;
  /** "Euchred!", "You win!" */
  title: string;
  text: string;
  /** "Next hand", "Play again" or "Back to your game". */
  next: Button;
  /** For the "Review" button beside it. */
  review: HandRef;
  /** Present when the game is over. */
  ending: Ending | null;
}

export interface Ending {
  winner: Team;
  /** The player's chance of winning, in per cent: at the start, then after each hand. */
  chances: Chart;
  /** Up to three of the player's decisions, those that mattered most first. */
  moments: { title: string; text: string; review: HandRef; step: number }[];
}

export interface Preferences {
  opponents: "easy" | "normal" | "expert";
  speed: "slow" | "normal" | "fast";
  felt: "green" | "blue" | "red" | "slate" | "plum";
  text_size: "normal" | "large" | "largest";
  sound: boolean;
  four_colour: boolean;
  tap_to_lift: boolean;
  letter_keys: boolean;
  auto_finish: boolean;
  welcome: boolean;
}

// ── Panels ──────────────────────────────────────────────────────────────────────────────────

/** A table of text. The first cell of each row is its heading. */
export interface Grid {
  caption: string;
  columns: string[];
  rows: string[][];
}

/** A line through `points`, on a scale from 0 to `max`. `text` says the same in words. */
export interface Chart {
  title: string;
  text: string;
  max: number;
  points: { label: string; value: number; text: string }[];
}
