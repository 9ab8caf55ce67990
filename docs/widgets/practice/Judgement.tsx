import { type Message, say, t } from "../site/text";
import { Prose } from "./Prose";

export interface Judged {
  passed: boolean;
  message: Message;
  mistake?: string | null;
  /** The place below `lesson/` that the mistake goes against. */
  lesson?: string | null;
}

/** Right or wrong, and the mistake's name, explanation and place in the lesson. */
export const Judgement = ({ passed, message, mistake, lesson }: Judged) => (
  <div
    class="gd-judgement"
    data-testid="judgement"
    data-passed={String(passed)}
    data-mistake={mistake ?? undefined}
  >
    {mistake && (
      <p>
        <strong>
          <Prose text={t(`mistake.${mistake}.title`)} />
        </strong>
      </p>
    )}
    <p>
      <Prose text={say(message)} /> {/* Every practice page is two folders below its language. */}
      {lesson && <a href={`../../lesson/${lesson}`}>{t("practice.lesson")}</a>}
    </p>
  </div>
);

export const Solved = () => (
  <span class="gd-solved" role="img" aria-label={t("practice.solved")}>
    ✓
  </span>
);
