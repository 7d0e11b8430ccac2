/** Mail comes from the shop's name at the address in `MAIL_FROM`, whose own name is only a fallback. */
export function mailSender(mailFrom: string, shopName = ''): { name: string; address: string } {
  const [, before = '', address = mailFrom] = /^([^<>]*)<(.*)>$/.exec(mailFrom) ?? []
  return { name: shopName || before.trim().replace(/^"(.*)"$/, '$1'), address }
}
