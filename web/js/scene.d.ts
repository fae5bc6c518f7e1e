/**
 * The contract between Python and the page: a Command goes in and a Reply comes out, as JSON.
 * Every string is finished plain text, to be shown as it is and never as markup.
 * docs/scene.md walks through it.
 */

import type { Part, Parts, Screen, Send } from "./screens/parts.js";

/** The runtime's own, whose replies are not drawn. */
export type QuietCommand = { command: "background" } | { command: "stored"; failed: string[] };

export type Command = QuietCommand | Send;

export type Request = Command & {
  /** `Scene.rev` of the Scene that the command answers. */
  rev?: number;
  /** At least 32 fresh hex digits from the browser's secure generator. */
  entropy: string;
};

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

export interface GameEvent {
  /** "jump" is drawn without motion, and "prompt" is only words. */
  type: string;
  /** For the screen reader: announce each once, in order. */
  say: string;
  sound: Sound | null;
  seat?: number;
  flights?: Flight[];
  /** How many beats it holds up play. */
  beats?: number;
  /** Throw confetti after this many beats. */
  cheer?: number;
}

/** A card's way, by "seat-1", "pile-1", "middle", or the id of a card that was showing. */
export type Flight = { id: string | null; path: string[]; beats: number; delay: number };

/** All that is needed to draw the table, even before Python is up. Each `look` is for the CSS. */
export interface Scene {
  /** Goes up whenever the table changes. */
  rev: number;
  phase: string;
  /** Unless it is null, send `advance`, and show its reply after this many milliseconds. */
  pause: number | null;
  /** Milliseconds for a card to cross the table. */
  beat: number;
  status: string;
  /** The status while the page holds up play. */
  paused: string | null;
  /** The whole table in words. */
  summary: string;
  teams: Team[];
  plaque: { heading: string | null; title: string; text: string; label: string };
  trump: string | null;
  /** Clockwise from the player. */
  seats: Seat[];
  upCard: { id: string; place: string | null; faceUp: boolean; label: string; caption: string | null };
  trick: (Card & { seat: number; look: string })[];
  hand: HeldCard[];
  choices: Choices | null;
  note: Note | null;
  lastTrick: Note | null;
  result: { title: string; look: string; parts: Parts; buttons: Part } | null;
  taps: Record<"hint" | "lastTrick" | "sound", Tap>;
  preferences: Preferences;
}

/** What a control does: it sends the command and says the words. Words alone are a refusal. */
export type Tap = { command?: Send | null; say?: string };

/** `id` is a rank and a suit, as in "TD", or "B" for the Benny. */
export type Card = { id: string; label: string; mark?: string | null };

export interface HeldCard extends Omit<Card, "id"> {
  id: string | null;
  look: string;
  tap: Tap;
  /** A first tap only lifts it. These are said then, and if another puts it back. */
  lift: string[] | null;
}

export type Team = { name: string; score: number; unit: string; tricks: string | null };

export interface Seat extends Record<"tag" | "suit" | "bubble", string | null> {
  name: string;
  label: string;
  look: string;
  cards: number;
  /** With a label, it is a button that shows the last trick. */
  pile: { text: string; label: string | null } | null;
}

type Button = { label: string; look: string; tap: Tap };
type Choice = Button & Record<"detail" | "suit" | "key", string | null>;

export interface Choices {
  name: string;
  reason: string | null;
  buttons: Choice[];
  /** While it is ticked, its buttons stand in for the others. */
  tick: { label: string; on: boolean | null; fixed: boolean; buttons: Choice[] } | null;
}

export type Note = { name: string; look: string; parts: Parts; corner: Button | null };

export type Preferences = Record<"opponents" | "speed" | "felt" | "text_size", string> &
  Record<"sound" | "four_colour" | "tap_to_lift" | "play_ahead" | "letter_keys" | "auto_finish" | "elbow_coach", boolean>;
