/** What a new shop is called until its owner says otherwise. */
export const STARTER_BRAND = { name: 'Serenade', supportEmail: 'support@serenade.example' }
