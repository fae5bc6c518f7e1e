/** src/euchre/app/screens/parts.py, which explains each field, as it arrives. */

import type { Card } from "../scene.js";

export type Send = { kind?: undefined; command: string; [field: string]: unknown };
export type Act =
  | Send
  | { kind: "Copy"; text: string; done: string }
  | { kind: "Share"; text?: string; url?: string }
  | { kind: "Visit"; href: string }
  | { kind: "PickFile" | "GoBack" };

type Flags<Name extends string> = { [Each in Name]?: boolean };
type Texts<Name extends string = never> = { [Each in Name | "kind"]?: string };
type Control = { label: string; act: Act };
type Span = { text: string; act?: Act } & Texts<"style" | "icon" | "suit" | "card">;
export type Words = string | (string | Span)[];
export type Button = Control &
  Texts<"icon" | "look" | "confirm"> &
  Flags<"disabled" | "pressed" | "focus">;
export type Row = { cells: Words[]; act?: Act; marked: boolean } & Texts<"label">;
type Item = {
  words: Words;
  act?: Act;
  badge?: Span;
  beside?: Button;
  parts: Parts;
} & Flags<"current" | "by_keys"> &
  Texts;
export type Face = Omit<Card, "mark"> & { mark?: Card["mark"]; act?: Act } & Texts<"caption"> &
  Flags<"chosen" | "disabled">;
export type Point = { label: string; place: number } & Texts;
type Figure = { label: string; value: string } & Texts<"note">;
type Option = { label: Words; act: Act; chosen: boolean } & Texts<"felt">;
export type Holding = { name: string; label: string; faces: Face[]; played?: Face } & Texts<
  "tag" | "portrait"
> &
  Flags<"moved" | "out">;

export interface Kinds {
  Text: { words: Words; tone?: string };
  Section: { title: string; parts: Parts };
  Fold: { title: string; parts: Parts; open: boolean };
  Buttons: { buttons: (Button | null)[]; look: string };
  Figures: { figures: Figure[] };
  Table: { caption: string; columns: string[]; rows: Row[]; look?: string };
  Items: { name: string; items: Item[]; look: string };
  Cards: { name: string; faces: (Face | null)[]; trump?: string; look: string };
  Chart: { name: string; points: Point[]; ticks: Point[] };
  Scale: { name: string; ticks: Point[]; pointer?: Point };
  Progress: { label: string; done: number; total: number };
  Choice: { label: string; help?: string; options: Option[] };
  Switch: Control & { on: boolean; help?: string };
  Field: Control & { key: string; button: string };
  Selected: { label: string; text: string };
  Board: {
    seats: Holding[];
    kitty: Holding;
    played_heading: string;
    standing: Words;
    trump?: string;
  };
}

export type Part = { [Kind in keyof Kinds]: { kind: Kind } & Kinds[Kind] }[keyof Kinds];
export type Parts = (Part | null)[];

export type Screen = {
  name: string;
  title: string;
  parts: Parts;
  foot?: Part;
  stage?: Part;
  refresh?: Send;
  more?: Send;
  keys?: Record<string, Send>;
} & Texts<"size" | "news" | "spoken"> &
  Flags<"afresh" | "alone" | "gives_way">;
