// The switch between languages.

import { host } from "./transport.js";

document.addEventListener("click", ({ target }) => {
  const language = target instanceof HTMLElement && target.dataset.language;
  if (!language) return;
  host.keepLanguage(language);
  const address = host.address();
  address.searchParams.delete("lang");
  host.setAddress(address);
  host.reload();
});
