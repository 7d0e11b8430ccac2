// Sent as it is, to tablets of any age, so this file keeps to ES5.
// A browser that could not run the page's script, or read its styles, gets the plain page.
window.addEventListener('load', function () {
  var hasStyles = 'CSSLayerBlockRule' in window && CSS.supports('width', 'calc(1cqw + 1svh)')
  if (document.body.hasAttribute('data-started') && hasStyles) return
  var token = location.pathname.split('/')[2] || 'none'
  location.replace('/api/gifts/' + token + '/plain' + location.search)
})
