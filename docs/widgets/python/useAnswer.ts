/** How a component gets its numbers: name a view of gdcore, and draw what comes back. */
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../site/text";
import type { Table } from "../state/table";
import { OPENING_TABLE, table as readersTable } from "../state/workspace";
import { engine } from "./engine";
import type { Reply } from "./protocol";
import { ScopeContext } from "./scope";

export interface Asked<T> {
  /** The latest answer. It may be about an earlier table, so draw it from its own contents. */
  answer?: T;
  error?: Message;
  /** Whether the answer is to exactly these parameters and this table. */
  current: boolean;
  /** Not current, and for long enough that the reader would notice. */
  stale: boolean;
}

interface Asker<T> {
  shown?: Reply<T>;
  sent?: { request: string; table: Table | string };
  timer?: ReturnType<typeof setTimeout>;
}

const UNNOTICED = 150;

/**
 * Asks `gdcore.views.<view>` about the reader's table, or about the example of that name, and
 * asks again whenever the table or the parameters change. The first answer comes from the build.
 */
export function useAnswer<T>(view: string, params: object = {}, example?: string): Asked<T> {
  const scope = useContext(ScopeContext);
  const table = example ?? readersTable.value;
  const request = JSON.stringify({ view, params, example });
  const [got, setGot] = useState<{ request: string; table: Table | string; reply: Reply<T> }>();
  const [overdue, setOverdue] = useState(false);
  const self = useRef<Asker<T>>({}).current;

  const live = got?.request === request && got.table === table;
  const built = example || table === OPENING_TABLE ? scope.previews(request) : undefined;
  const current = live || built !== undefined;
  const status = live ? "live" : current ? "preview" : "busy";
  const starting = engine.python.state.value !== "ready";
  self.shown = (live ? got.reply : (built as Reply<T>)) ?? got?.reply ?? self.shown;

  const ask = () => {
    self.sent = { request, table };
    self.timer ??= setTimeout(() => setOverdue(true), UNNOTICED);
    engine.submit<T>(self, { view, params, table }, (reply) => {
      clearTimeout(self.timer);
      self.timer = undefined;
      setOverdue(false);
      setGot({ request, table, reply });
    });
  };
  useLayoutEffect(ask, []); // Effects do not run in the build.
  // From then on, ask before rendering, so that Python works while the page is drawn.
  if (self.sent && (self.sent.request !== request || self.sent.table !== table)) ask();

  useLayoutEffect(() => {
    // An answer to an earlier request has come, and the newest is still being worked on.
    if (got && !live) self.timer ??= setTimeout(() => setOverdue(true), UNNOTICED);
    scope.report(self, status);
  }, [scope, self, status, got, live]);

  useLayoutEffect(
    () => () => {
      clearTimeout(self.timer);
      engine.withdraw(self);
      scope.report(self, undefined);
    },
    [scope, self],
  );

  if (!current && engine.failed.value) return { current, stale: true };
  return { ...self.shown, current, stale: !current && (starting || overdue) };
}
