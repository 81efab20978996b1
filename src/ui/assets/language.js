// The switch between languages. The table words every page, so the choice travels in a cookie.

const YEAR_S = 365 * 24 * 60 * 60;

document.addEventListener("click", ({ target }) => {
  const language = target instanceof HTMLElement && target.dataset.language;
  if (!language) return;
  document.cookie = `hardpoint-language=${language}; path=/; max-age=${YEAR_S}; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});
