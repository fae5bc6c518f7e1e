// Written from src/euchre/ui by `python3 -m tools.page_types`. Do not edit.
export type Send = { kind?: undefined; command: string; [field: string]: unknown };
export type Act = Send | Copy | Share | ShareFile | Visit | PickFile | GoBack;
export type Words = string | (string | Span)[];
export type Part = Text | Section | Fold | Buttons | Figures | Table | Items | Cards | Chart | Scale | Progress | Choice | Switch | Field | Form | Selected | Board | Grid;
export type Parts = (Part | null)[];
export interface Kinds {
  Text: Text;
  Section: Section;
  Fold: Fold;
  Buttons: Buttons;
  Figures: Figures;
  Table: Table;
  Items: Items;
  Cards: Cards;
  Chart: Chart;
  Scale: Scale;
  Progress: Progress;
  Choice: Choice;
  Switch: Switch;
  Field: Field;
  Form: Form;
  Selected: Selected;
  Board: Board;
  Grid: Grid;
}
export interface Copy {
  kind: "Copy";
  text: string;
  done: string;
}
export interface Share {
  kind: "Share";
  text?: string;
  url?: string;
}
export interface ShareFile {
  kind: "ShareFile";
  name: string;
  text: string;
  done: string;
  failed: string;
}
export interface Visit {
  kind: "Visit";
  href: string;
}
export interface PickFile {
  kind: "PickFile";
}
export interface GoBack {
  kind: "GoBack";
}
export interface Span {
  kind?: "Span";
  text: string;
  style?: "strong" | "big" | "line" | "small" | "remark" | "numeral" | "key" | "unseen" | "gold" | "good" | "close" | "costly" | "quiet";
  act?: Act;
  icon?: "back" | "bars" | "book" | "calendar" | "cap" | "cards" | "clock" | "close" | "copy" | "dots" | "folder" | "keyboard" | "level" | "link" | "next" | "save" | "skipBack" | "skipOn" | "sliders" | "star" | "tick" | "undo" | "warning";
  suit?: string;
  card?: string;
}
export interface Text {
  kind: "Text";
  words: Words;
  tone?: "soft" | "lead" | "callout" | "empty" | "ticket" | "footnote";
}
export interface Section {
  kind: "Section";
  title: string;
  parts: Parts;
}
export interface Fold {
  kind: "Fold";
  title: string;
  parts: Parts;
  open?: boolean;
}
export interface Button {
  kind?: "Button";
  label: string;
  act: Act;
  icon?: "back" | "bars" | "book" | "calendar" | "cap" | "cards" | "clock" | "close" | "copy" | "dots" | "folder" | "keyboard" | "level" | "link" | "next" | "save" | "skipBack" | "skipOn" | "sliders" | "star" | "tick" | "undo" | "warning";
  look?: "primary" | "bare";
  disabled?: boolean;
  pressed?: boolean;
  focus?: boolean;
}
export interface Buttons {
  kind: "Buttons";
  buttons: (Button | null)[];
  look: "row" | "tiles" | "lines" | "steps" | "tools";
}
export interface Figure {
  kind?: "Figure";
  label: string;
  value: string;
  note?: string;
}
export interface Figures {
  kind: "Figures";
  figures: Figure[];
}
export interface Row {
  kind?: "Row";
  cells: Words[];
  act?: Act;
  label?: string;
  marked?: boolean;
}
export interface Table {
  kind: "Table";
  caption: string;
  columns: string[];
  rows: Row[];
  look?: "sheet" | "keys" | "calendar" | "tricks";
}
export interface Item {
  kind?: "Item";
  words: Words;
  act?: Act;
  badge?: Span;
  beside?: Button;
  current?: boolean;
  parts: Parts;
  by_keys?: boolean;
}
export interface Items {
  kind: "Items";
  name: string;
  items: Item[];
  look: "boxes" | "lines" | "bullets" | "problems";
}
export interface Face {
  kind?: "Face";
  id: string;
  label: string;
  mark?: string;
  act?: Act;
  chosen?: boolean;
  disabled?: boolean;
  caption?: string;
}
export interface Cards {
  kind: "Cards";
  name: string;
  faces: (Face | null)[];
  trump?: string;
  look: "hand" | "picker" | "trick";
  act?: Act;
}
export interface Point {
  kind?: "Point";
  label: string;
  place: number;
}
export interface Chart {
  kind: "Chart";
  name: string;
  points: Point[];
  ticks: Point[];
  across?: string;
}
export interface Scale {
  kind: "Scale";
  name: string;
  ticks: Point[];
  pointer?: Point;
  band?: number[];
}
export interface Progress {
  kind: "Progress";
  label: string;
  done: number;
  total: number;
}
export interface Option {
  kind?: "Option";
  label: Words;
  act: Send;
  chosen?: boolean;
  felt?: string;
}
export interface Choice {
  kind: "Choice";
  label: string;
  options: Option[];
  help?: string;
}
export interface Switch {
  kind: "Switch";
  label: string;
  on: boolean;
  act: Send;
  help?: string;
}
export interface Field {
  kind: "Field";
  label: string;
  key: string;
  button: string;
  act: Send;
}
export interface Box {
  kind?: "Box";
  label: string;
  key: string;
  value: string;
  placeholder: string;
  longest: number;
}
export interface Form {
  kind: "Form";
  boxes: Box[];
  act: Send;
}
export interface Selected {
  kind: "Selected";
  label: string;
  text: string;
}
export interface Holding {
  kind?: "Holding";
  name: string;
  label: string;
  faces: Face[];
  tag?: string;
  portrait?: string;
  moved?: boolean;
  out?: boolean;
  played?: Face;
}
export interface Board {
  kind: "Board";
  seats: Holding[];
  kitty: Holding;
  played_heading: string;
  standing: Words;
  trump?: string;
}
export interface Cell {
  kind?: "Cell";
  label: string;
  act: Send;
  text?: string;
  suit?: string;
  card?: string;
  note?: string;
  trump?: boolean;
  won?: boolean;
  costly?: boolean;
}
export interface GridRow {
  kind?: "GridRow";
  label: string;
  numeral: string;
  cells: (Cell | null)[];
}
export interface Grid {
  kind: "Grid";
  name: string;
  columns: string[];
  rows: GridRow[];
  look: "bids" | "tricks";
}
export interface Screen {
  kind?: "Screen";
  name: string;
  title: string;
  parts: Parts;
  foot?: Buttons;
  stage?: Board;
  size: "small" | "sheet" | "tall";
  refresh?: Send;
  more?: Send;
  keys?: Record<string, Send>;
  news?: string;
  spoken?: string;
  afresh?: boolean;
  alone?: boolean;
  gives_way?: boolean;
}
