// Any browser can run this, before anything is fetched. light-dark() is the newest thing that the site needs.
if (
  !(
    window.WebAssembly &&
    WebAssembly.Tag &&
    window.DecompressionStream &&
    CSS.supports("color", "light-dark(red, red)")
  )
) {
  document.body.setAttribute("data-stage", "failed-old");
}
