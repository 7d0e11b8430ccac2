// Sent as it is, to tablets of any age, so this file keeps to ES5.
// A browser that could not run the page's script, or read its layered styles, gets the plain page.
window.addEventListener('load', function () {
  if (document.body.hasAttribute('data-started') && 'CSSLayerBlockRule' in window) return
  var token = location.pathname.split('/')[2] || 'none'
  location.replace('/api/gifts/' + token + '/plain' + location.search)
})
