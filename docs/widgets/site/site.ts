/** What the build hands to every widget, from gdcore and the catalogues. */
import type { Table } from "../state/table";

export interface Site {
  language: string;
  messages: Record<string, string>;
  examples: Record<string, Table>;
  limits: { rows: number; features: number };
}

declare global {
  var gdSite: Site;
}

export const site = globalThis.gdSite;
