/** Reserved for examples, so no real person has an address there. */
export const DEMO_MAIL_DOMAIN = 'serenade.example'
