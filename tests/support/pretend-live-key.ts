// Preloaded into a shop, which then takes the simulator's key for a live one. A real live key would
// send the shop to Stripe itself.
if (process.argv[1]?.endsWith('web-process.ts')) {
  const { settings } = await import('../../cms/adapters/settings.ts')
  settings().stripe.testMode = false
}

export {}
