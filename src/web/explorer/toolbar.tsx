import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Source } from "../../scenario/source.ts";
import { download } from "../download.ts";
import { withFiles } from "./open-files.ts";
import type { Actions } from "./state/use-session.ts";

export function Toolbar({ home, source, actions }: { home: Source; source: Source; actions: Actions }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement): void => {
    withFiles(source, [...(input.files ?? [])]).then(actions.load, (error: Error) => actions.tell(error.message));
    // So that the same file can be picked again once it has been edited.
    input.value = "";
  };
  return (
    <p class="buttons">
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.json"
        multiple
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      <button type="button" onClick={() => picker.current?.click()}>
        Open
      </button>
      <button type="button" onClick={() => download(source.file, source.text, "application/octet-stream")}>
        Save
      </button>
      <button type="button" disabled={source === home} onClick={() => actions.load(home)}>
        Start again
      </button>
    </p>
  );
}
