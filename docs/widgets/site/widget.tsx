/** Finds a widget by name. The build and the page both start here. */
import { type Previews, Scope, ScopeContext } from "../python/scope";

export async function loadWidget(name: string, props: object, previews: Previews) {
  const { default: Widget } = await import(`../entries/${name}.tsx`);
  return (
    <ScopeContext.Provider value={new Scope(previews)}>
      <Widget {...props} />
    </ScopeContext.Provider>
  );
}
