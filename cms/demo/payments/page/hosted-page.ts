import { readFileSync } from 'node:fs'
import { Hono, type Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import type { Account } from '../account.ts'
import { chargeCard, completeSession, hostedUrl, setChallenge } from '../pay-session.ts'
import {
  appliedCode,
  appliedCoupon,
  findActiveCode,
  isRedeemable,
  setDiscount,
} from '../promotions.ts'
import type { Session } from '../records.ts'
import { findTestCard } from '../test-cards.ts'
import { formProblems, shippingDetails, withDefaults, type Fields } from './payment-form.ts'
import { followAddress } from './tax-address.ts'
import { challengePage, checkoutPage, closedPage } from './views.ts'

const BAD_CODE = { promotionCode: 'This code is not valid for this order.' }

function changePromotion({ store }: Account, session: Session, fields: Fields): Fields {
  const code =
    fields.promotion === 'remove' ? null : findActiveCode(store, fields.promotionCode ?? '')
  if (code === undefined || !session.allow_promotion_codes) return BAD_CODE
  return (!code || isRedeemable(code)) && setDiscount(store, session, code) ? {} : BAD_CODE
}

/** Acts on a posted form, and resolves to the problems to show. */
async function submit(account: Account, session: Session, fields: Fields): Promise<Fields> {
  const { challenge } = session.hidden
  if (challenge) setChallenge(account, session, null)
  if (fields.challenge) {
    const card = findTestCard(challenge?.card ?? '')
    if (!challenge || !card || fields.challenge !== 'approve') {
      return { payment: 'We could not authenticate your card. Try again, or use another card.' }
    }
    await chargeCard(account, session, card, challenge.shipping)
    return {}
  }

  if (fields.tax) return {}
  if (fields.promotion || fields.promotionCode) {
    const problems = changePromotion(account, session, fields)
    if (fields.promotion || problems === BAD_CODE) return problems
  }
  const code = appliedCode(account.store, session)
  if (code && !isRedeemable(code)) {
    setDiscount(account.store, session, null)
    return BAD_CODE
  }

  const problems = formProblems(session, fields)
  if (Object.keys(problems).length > 0) return problems

  const shipping = shippingDetails(session, fields)
  const card = session.amount_total > 0 ? findTestCard(fields.card ?? '') : undefined
  if (!card) await completeSession(account, session, shipping)
  else if (card.needsChallenge) setChallenge(account, session, { card: card.number, shipping })
  else if (!(await chargeCard(account, session, card, shipping))) {
    return { payment: 'Your card was declined. Try another card.' }
  }
  return {}
}

async function respond(account: Account, context: Context): Promise<Response> {
  const posted = context.req.method === 'POST'
  const form = posted ? Object.entries(await context.req.parseBody()) : []
  const session = account.store.get('checkout.session', context.req.param('id'))
  context.header('Cache-Control', 'no-store')
  if (!session) return context.html(closedPage(session), 404)

  const typed = Object.fromEntries(form.map(([name, value]) => [name, String(value).trim()]))
  const fields = withDefaults(session, typed)
  followAddress(account.store, session, fields)
  const problems = posted && session.status === 'open' ? await submit(account, session, fields) : {}

  if (session.status === 'expired') return context.html(closedPage(session))
  if (session.status === 'complete') {
    return context.redirect(
      session.success_url.replaceAll('{CHECKOUT_SESSION_ID}', session.id),
      303,
    )
  }
  const view = {
    session,
    action: hostedUrl(account, session.id),
    appliedCode:
      appliedCode(account.store, session)?.code ?? appliedCoupon(account.store, session)?.name,
    fields,
    problems,
  }
  return context.html(posted && session.hidden.challenge ? challengePage(view) : checkoutPage(view))
}

/** The page where a buyer pays: a plain form with no scripts. */
export function hostedPage(account: Account): Hono {
  const styles = readFileSync(new URL('checkout.css', import.meta.url), 'utf8')
  const app = new Hono()
  app.get('/checkout.css', (context) => context.body(styles, 200, { 'Content-Type': 'text/css' }))
  app.on(['GET', 'POST'], '/:id', bodyLimit({ maxSize: 16_384 }), (context) =>
    respond(account, context),
  )
  return app
}
