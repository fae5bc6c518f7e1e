// Written from src/euchre/ui by `python3 -m tools.page_types`. Do not edit.
import type { Buttons, Parts, Screen, Send } from "./screens/parts.js";
export type Command = Send;
export type Sound = "deal" | "bid" | "card" | "trick" | "good" | "bad" | "win" | "lose" | "refuse";
export interface Tap {
  command?: Send | null;
  say?: string;
  meanwhile?: string;
}
export interface Card {
  id: string;
  label: string;
  mark: string | null;
}
export interface PlayedCard {
  id: string;
  label: string;
  mark: string | null;
  seat: number;
  look: string;
}
export interface HeldCard {
  id: string | null;
  label: string;
  mark?: string | null;
  look: string;
  tap: Tap;
  lift: string[] | null;
  chosen?: boolean;
}
export interface UpCard {
  id: string;
  place: "kitty" | "reminder" | null;
  faceUp: boolean;
  label: string;
  caption: string | null;
}
export interface Team {
  name: string;
  score: number;
  unit: string;
  tricks: string | null;
  pips: number | null;
}
export interface Plaque {
  heading: string | null;
  title: string;
  text: string;
  label: string;
}
export interface Pile {
  text: string;
  label: string | null;
}
export interface Seat {
  name: string;
  portrait: string;
  label: string;
  look: string;
  cards: number;
  tag: string | null;
  suit: string | null;
  bubble: string | null;
  pile: Pile | null;
}
export interface Control {
  label: string;
  look: string;
  tap: Tap;
}
export interface Bid {
  label: string;
  look: string;
  tap: Tap;
  detail: string | null;
  suit: string | null;
  key: string | null;
}
export interface Tick {
  label: string;
  fixed: boolean;
  buttons: Bid[];
}
export interface Choices {
  name: string;
  reason: string | null;
  buttons: Bid[];
  tick: Tick | null;
}
export interface Slip {
  name: string;
  look: "slim" | "long";
  parts: Parts;
  corner: Control | null;
}
export interface Result {
  title: string;
  look: string;
  parts: Parts;
  buttons: Buttons;
}
export interface Talk {
  seat: number;
  text: string;
}
export interface Taps {
  hint: Tap;
  lastTrick: Tap;
  sound: Tap;
}
export interface Theme {
  felt: string;
  text_size: string;
  four_colour: boolean;
  sound: boolean;
  read_aloud: boolean;
  letter_keys: boolean;
}
export interface Scene {
  rev: number;
  phase: string;
  pause: number | null;
  beat: number;
  status: string;
  paused: string | null;
  summary: string;
  teams: Team[];
  plaque: Plaque;
  trump: string | null;
  seats: Seat[];
  talk: Talk | null;
  upCard: UpCard;
  trick: PlayedCard[];
  hand: HeldCard[];
  choices: Choices | null;
  cover: Control | null;
  is_covered: boolean;
  note: Slip | null;
  lastTrick: Slip | null;
  result: Result | null;
  taps: Taps;
  preferences: Theme;
}
export interface Flight {
  id: string | null;
  path: string[];
  beats: number;
  delay: number;
}
export interface GameEvent {
  type: string;
  say: string;
  aloud?: boolean;
  sound?: "deal" | "bid" | "card" | "trick" | "good" | "bad" | "win" | "lose" | "refuse" | null;
  seat?: number;
  flights?: Flight[];
  beats?: number;
  cheer?: number;
}
export interface File {
  name: string;
  text: string;
}
export interface Reply {
  scene: Scene;
  resting: Scene | null;
  events: GameEvent[];
  save: string | null;
  store: Record<string, string | null> | null;
  setAside: boolean;
  quiet: boolean;
  ignored: boolean;
  error: string | null;
  notice: string | null;
  file: File | null;
  screen: Screen | null;
  background: boolean;
}
export interface Needs {
  needs: string[];
}
export interface Tries {
  tries: Record<string, string | null>;
  save: string;
}
