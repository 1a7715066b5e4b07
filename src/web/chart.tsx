import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Handler } from "vega-tooltip";
import { viewOf } from "../report/charts/svg.ts";
import { CHART_MARGIN, type ChartSpec, chartConfig, type Scheme } from "../report/charts/theme.ts";

const DARK = matchMedia("(prefers-color-scheme: dark)");
const tooltip = new Handler({ disableDefaultStyle: true }).call;

/** A chart with tooltips, in the reader's light or dark. The last drawing stays until the next is ready. */
export function Chart({ spec }: { spec: ChartSpec }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const scheme = useScheme();
  useEffect(() => {
    let current = true;
    const container = document.createElement("div");
    const drawn = viewOf({ ...spec, config: chartConfig(scheme) }, { renderer: "svg", container, tooltip }).then(
      (view) => view.runAsync(),
    );
    void drawn.then(() => current && frame.current?.replaceChildren(container));
    return () => {
      current = false;
      void drawn.then((view) => view.finalize());
    };
  }, [spec, scheme]);
  return <div ref={frame} class="chart scrolls" role="img" aria-label={spec.description} />;
}

function useScheme(): Scheme {
  const [isDark, setDark] = useState(DARK.matches);
  useEffect(() => {
    const update = (): void => setDark(DARK.matches);
    DARK.addEventListener("change", update);
    return () => DARK.removeEventListener("change", update);
  }, []);
  return isDark ? "dark" : "light";
}

/** The width to lay a chart out for so that it fills an element; undefined until the element is on the page. */
export function useChartWidth(element: RefObject<HTMLElement | null>): number | undefined {
  const [width, setWidth] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // Steps of ten spare a redraw for every pixel of a drag.
      setWidth(Math.floor((contentRect.width - 2 * CHART_MARGIN) / 10) * 10);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}
