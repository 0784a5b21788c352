import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { User } from "./support/user.mjs";

for (const browser of ["chromium", "firefox"]) {
  test(`the page's policy blocks every request, in ${browser}`, async (t) => {
    const reached = [];
    const server = createServer((request, response) => {
      reached.push(request.url);
      response.end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}`;

    const user = await User.start(t, browser);
    await user.page.evaluate(async (url) => {
      const load = (tag) =>
        new Promise((resolve) => {
          const handlers = { src: `${url}/${tag}`, onerror: resolve, onload: resolve };
          document.body.append(Object.assign(document.createElement(tag), handlers));
        });
      const code = `fetch("${url}/worker", { mode: "no-cors" }).catch(() => {}).then(postMessage)`;
      const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
      const fromWorker = new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
      await Promise.allSettled([
        fetch(url, { mode: "no-cors" }),
        load("img"),
        load("script"),
        fromWorker,
      ]);
    }, url);
    await fetch(`${url}/control`);
    assert.deepEqual(reached, ["/control"]);
    // The browser has logged its refusals.
    await user.page.close();
    user.errors.length = 0;
  });
}
