/** Typesets TeX with MathJax, as HTML with MathML for screen readers. */
import { AssistiveMmlHandler } from "@mathjax/src/js/a11y/assistive-mml.js";
import type { LiteDocument } from "@mathjax/src/js/adaptors/lite/Document.js";
import type { LiteElement, LiteNode } from "@mathjax/src/js/adaptors/lite/Element.js";
import type { LiteText } from "@mathjax/src/js/adaptors/lite/Text.js";
import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "@mathjax/src/js/handlers/html.js";
import { TeX } from "@mathjax/src/js/input/tex.js";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { CHTML } from "@mathjax/src/js/output/chtml.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/base/BaseConfiguration.js";
import "@mathjax/src/js/input/tex/configmacros/ConfigMacrosConfiguration.js";
import "@mathjax/src/js/input/tex/html/HtmlConfiguration.js";
import "@mathjax/src/js/input/tex/newcommand/NewcommandConfiguration.js";
import "@mathjax/src/js/util/asyncLoad/esm.js";

interface Job {
  formulas: [tex: string, display: boolean][];
  macros: Record<string, unknown>;
}

export default async function typeset({ formulas, macros }: Job) {
  const adaptor = liteAdaptor();
  AssistiveMmlHandler<LiteNode, LiteText, LiteDocument>(RegisterHTMLHandler(adaptor));
  const output = new CHTML({
    fontURL: "FONTS",
    matchFontHeight: false,
    mtextInheritFont: true,
    linebreaks: { inline: false },
  });
  const input = new TeX({
    packages: ["base", "ams", "html", "newcommand", "configmacros"],
    macros,
    formatError(_: unknown, error: Error) {
      throw new Error(error.message);
    },
  });
  const page = mathjax.document("", { InputJax: input, OutputJax: output });
  const html: string[] = [];
  for (const [tex, display] of formulas) {
    // The parts between \wrap marks stand side by side, and go to a new line on a narrow screen.
    let markup = "";
    for (const part of tex.split("\\wrap")) {
      const node = await page.convertPromise(part, { display }).catch((error: Error) => {
        throw `${error.message} in: ${tex}`;
      });
      markup += adaptor.outerHTML(node as LiteElement);
    }
    html.push(markup.replace(/ data-latex(-item)?="[^"]*"/g, ""));
  }
  return { html, css: adaptor.cssText(output.styleSheet(page) as LiteElement) };
}
