// A form marked `data-clears` is ready for the next entry once the last has been taken.
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (detail.successful && target.matches("form[data-clears]")) target.reset();
});
