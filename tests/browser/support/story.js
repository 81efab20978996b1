// A battle that is over, and its report on paper.

/** Leaves the players' ships to their tactics, which then fight to the end. */
export async function fightOut(server, ...ships) {
  await server.must(`${server.referee}/do`, { do: "table", pace: "auto" });
  for (const ship of ships) await server.must(`${server.referee}/do`, { do: "control", ship, tactic: true });
}

/** How many sheets a page prints on, in A4 and in Letter. */
export async function sheetsOf(tab) {
  const sheets = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = Buffer.from(await tab.page.pdf({ format })).toString("latin1");
    sheets.push(pdf.match(/\/Type\s*\/Page\b/g).length);
  }
  return sheets;
}
