/** What `renderPage` was given as `data`. */
export function pageData<Data>(): Data {
  return JSON.parse(document.getElementById("page-data")?.textContent ?? "null");
}
