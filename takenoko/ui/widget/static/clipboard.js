// A `data-copy` button copies the link beside it.

// The text is selected too, for a browser that keeps the clipboard to itself.
export async function copyLink(button, root) {
  const field = root.querySelector(".tk-address");
  field.select();
  await navigator.clipboard?.writeText(field.value).then(
    () => Object.assign(button, { textContent: button.dataset.copy }),
    () => {},
  );
}
