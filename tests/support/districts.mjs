/** Invented districts as CSV. The last year is ungraded, and the indicators tell the grade. */
export function districtsCsv({ count = 48, years = 4, indicators = 3 } = {}) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const names = Array.from({ length: indicators }, (_, number) => `Indicator ${number + 1}`);
  const lines = [["District", "Year", "Grade", ...names].join(",")];
  for (let district = 1; district <= count; district++) {
    let merit = random() * 3;
    for (let year = 0; year < years; year++) {
      merit += random() * 0.6 - 0.3;
      const grade = ["poor", "fair", "good"][Math.min(2, Math.max(0, Math.floor(merit)))];
      const values = names.map(() => (random() < 0.03 ? "" : (merit + random()).toFixed(2)));
      lines.push([`Town ${district}`, 2021 + year, year < years - 1 ? grade : "", ...values]);
    }
  }
  return lines.join("\n") + "\n";
}

/** Runs a request in the page, with text in place of each file. A refusal comes back as data. */
export function runScript(page, request) {
  return page.evaluate(async (request) => {
    for (const key of ["file", "score"].filter((key) => request[key])) {
      request[key] = { name: `${key}.csv`, bytes: new TextEncoder().encode(request[key]) };
    }
    const refusal = (error) => ({ isError: error instanceof Error, message: error.message });
    return window.seawall.run(request).catch(refusal);
  }, request);
}

export const CAPABILITY = {
  job: "capability",
  file: districtsCsv(),
  unit: "District",
  period: "Year",
  grade: "Grade",
  grades: ["poor", "fair", "good"],
};
