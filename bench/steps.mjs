/**
 * Runs in the page, and takes one step of a benchmark through its controls.
 * `slowest` presses keys, in the report or on the map, and `lesson` steps through a lesson. Both give
 * the milliseconds of the slowest response.
 * @param {Record<string, any>} step
 * @returns {Promise<number | undefined>}
 */
export async function takeStep(step) {
  const pause = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const frame = () => new Promise(requestAnimationFrame).then(() => pause());
  const until = async (/** @type {() => any} */ probe) => {
    for (const end = performance.now() + 600_000; performance.now() < end; await pause(8)) {
      const found = probe();
      if (found) return found;
    }
    throw new Error(`Waited in vain at ${JSON.stringify(step)}`);
  };
  const named = (/** @type {string} */ selector, /** @type {string} */ name) =>
    until(() =>
      [...document.querySelectorAll(selector)].find((control) =>
        [control.textContent, control.ariaLabel].includes(name),
      ),
    );
  const click = async (/** @type {string} */ name) =>
    (await named("a, button:enabled, label strong", name)).click();

  if (step.go)
    await new Promise((resolve) => ((onhashchange = resolve), (location.hash = step.go)));
  if (step.go || step.frame) await frame();
  if (step.click) await click(step.click);
  if (step.keep) await click("Without a passphrase").then(() => click("Confirm"));
  if (step.see) await until(() => document.querySelector("main")?.textContent?.includes(step.see));
  if (step.find) await until(() => document.querySelector(step.find));
  if (step.choose) {
    const { control } = await named("label", step.choose[0]);
    control.value = step.choose[1];
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (step.save) {
    await new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = () => resolve(undefined);
      click(step.save);
    });
  }
  let slowest;
  for (let number = 0; step.lesson && number <= step.steps; number++) {
    const start = performance.now();
    if (number === 0) location.hash = `#/lessons?code=${step.lesson}`;
    else await click("Step");
    await frame();
    await until(() => document.querySelector(".now[aria-busy=false]"));
    await frame();
    slowest = Math.max(slowest ?? 0, performance.now() - start);
  }
  for (const key of step.slowest ?? []) {
    await pause(100);
    const [start, report] = [performance.now(), document.querySelector("textarea")];
    if (report) report.value += key;
    const target = report ?? document.querySelector("canvas");
    target?.dispatchEvent(new KeyboardEvent(report ? "input" : "keydown", { key, bubbles: true }));
    await frame();
    slowest = Math.max(slowest ?? 0, performance.now() - start);
  }
  return slowest;
}
