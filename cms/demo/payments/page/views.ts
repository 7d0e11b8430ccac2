import { html } from 'hono/html'
import { formatMoney } from '../../../domain/values/money.ts'
import { DEMO_CODES } from '../promotions.ts'
import type { Session } from '../records.ts'
import { BILLING_COUNTRIES } from '../tax.ts'
import { TEST_CARDS } from '../test-cards.ts'
import type { Fields } from './payment-form.ts'

type Html = ReturnType<typeof html>

export interface CheckoutView {
  session: Session
  /** The session's own address, which every form posts to. */
  action: string
  appliedCode: string | undefined
  fields: Fields
  /** By field name; `payment` is about the attempt as a whole. */
  problems: Fields
}

const countryNames = new Intl.DisplayNames('en', { type: 'region' })

function page(title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Payment simulator</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="checkout.css" />
      </head>
      <body>
        <header>
          <strong>Payment simulation.</strong> No money moves here. Never enter a real card.
        </header>
        <main>${content}</main>
      </body>
    </html>`
}

function backLink(session: Session | undefined): Html | null {
  if (!session?.cancel_url) return null
  return html`<a class="back" href="${session.cancel_url}">Back to the shop</a>`
}

function field({ fields, problems }: CheckoutView, name: string, label: string, hint = ''): Html {
  const problem = problems[name]
  return html`<div class="field">
    <label for="${name}">${label}</label>
    <input
      id="${name}"
      name="${name}"
      value="${fields[name]}"
      placeholder="${hint}"
      maxlength="200"
      autocomplete="off"
      inputmode="${name === 'card' || name === 'cvc' ? 'numeric' : 'text'}"
      ${problem && html`aria-invalid="true" aria-describedby="${name}-problem"`}
    />
    ${problem && html`<p class="problem" id="${name}-problem" role="alert">${problem}</p>`}
  </div>`
}

function promotionForm(view: CheckoutView): Html {
  return html`<form method="post" action="${view.action}" class="promotion">
    ${
      view.appliedCode
        ? html`<button name="promotion" value="remove" class="quiet">
            Remove ${view.appliedCode}
          </button>`
        : html`${field(view, 'promotionCode', 'Promotion code')}
            <button name="promotion" value="apply" class="quiet">Apply</button>`
    }
  </form>`
}

function awaitsAddedTax({ automatic_tax, hidden }: Session): boolean {
  const isAdded = hidden.lineItems.some(({ price }) => price.tax_behavior === 'exclusive')
  return isAdded && automatic_tax?.status === 'requires_location_inputs'
}

function taxRow({ automatic_tax, total_details, currency, hidden }: Session): Html | null {
  if (!automatic_tax?.enabled) return null
  const isIncluded = hidden.lineItems.every(({ price }) => price.tax_behavior === 'inclusive')
  const isKnown = automatic_tax.status === 'complete'
  return html`<div>
    <dt>${isIncluded ? 'Tax (included)' : 'Tax'}</dt>
    <dd>${isKnown ? formatMoney(total_details.amount_tax, currency) : 'Enter a postal code'}</dd>
  </div>`
}

function summary(view: CheckoutView): Html {
  const { session } = view
  const row = (name: string, cents: number): Html =>
    html`<div>
      <dt>${name}</dt>
      <dd>${formatMoney(cents, session.currency)}</dd>
    </div>`
  return html`<section class="summary" aria-label="Your order">
    ${backLink(session)}
    <h1>Checkout</h1>
    <dl class="lines">
      ${session.hidden.lineItems.map((item) => row(item.description, item.amount_subtotal))}
      ${view.appliedCode && row(`Code ${view.appliedCode}`, -session.total_details.amount_discount)}
      ${taxRow(session)} ${row('Total', session.amount_total)}
    </dl>
    ${session.allow_promotion_codes && promotionForm(view)}
  </section>`
}

function countryField({ fields, problems }: CheckoutView, name: string, countries: string[]): Html {
  const option = (code: string): Html =>
    html`<option value="${code}" ${code === fields[name] && 'selected'}>
      ${countryNames.of(code)}
    </option>`
  return html`<div class="field">
    <label for="${name}">Country</label>
    <select id="${name}" name="${name}">
      ${countries.map(option)}
    </select>
    ${problems[name] && html`<p class="problem" role="alert">${problems[name]}</p>`}
  </div>`
}

function addressFields(view: CheckoutView, countries: string[]): Html {
  return html`<fieldset>
    <legend>Shipping address</legend>
    ${field(view, 'shippingName', 'Name')} ${field(view, 'shippingLine1', 'Address')}
    ${field(view, 'shippingLine2', 'Apartment or suite (optional)')}
    <div class="row">
      ${field(view, 'shippingCity', 'City')} ${field(view, 'shippingState', 'State')}
      ${field(view, 'shippingPostalCode', 'ZIP')}
    </div>
    ${countryField(view, 'shippingCountry', countries)}
  </fieldset>`
}

function cardFields(view: CheckoutView): Html {
  return html`<fieldset>
    <legend>Pay by card</legend>
    ${field(view, 'card', 'Card number', '4242 4242 4242 4242')}
    <div class="row">
      ${field(view, 'expiry', 'Expiry', 'MM / YY')} ${field(view, 'cvc', 'CVC', '123')}
      ${field(view, 'postalCode', 'Postal code', '10001')}
    </div>
  </fieldset>`
}

function testData(session: Session): Html {
  const row = (value: string, label: string): Html =>
    html`<div>
      <dt><code>${value}</code></dt>
      <dd>${label}</dd>
    </div>`
  return html`<section class="test-data">
    <h2>Test cards</h2>
    <p>Use any future date, any three digits and any postal code.</p>
    <dl>${TEST_CARDS.map((card) => row(card.number.replace(/\d{4}\B/g, '$& '), card.label))}</dl>
    ${
      session.allow_promotion_codes &&
      html`<h2>Codes to try</h2>
        <dl>${DEMO_CODES.map(({ code, label }) => row(code, label))}</dl>`
    }
  </section>`
}

export function checkoutPage(view: CheckoutView): Html {
  const { session, problems } = view
  const countries = session.shipping_address_collection?.allowed_countries
  const total = session.amount_total
  const isTaxed = total > 0 && session.automatic_tax?.enabled === true
  const plusTax = awaitsAddedTax(session) ? ' plus tax' : ''
  return page(
    'Checkout',
    html`<div class="checkout">
      ${summary(view)}
      <form method="post" action="${view.action}" class="panel">
        ${problems.payment && html`<p class="problem failure" role="alert">${problems.payment}</p>`}
        ${session.customer_email && html`<p class="buyer">Paying as ${session.customer_email}</p>`}
        ${total > 0 ? cardFields(view) : html`<p>There is nothing to pay, so no card is needed.</p>`}
        ${countries && addressFields(view, countries)}
        ${isTaxed && !countries && countryField(view, 'billingCountry', BILLING_COUNTRIES)}
        <button>
          ${total > 0 ? `Pay ${formatMoney(total, session.currency)}${plusTax}` : 'Complete order'}
        </button>
        ${isTaxed && html`<button name="tax" value="update" class="quiet">Show the tax for this address</button>`}
      </form>
      ${testData(session)}
    </div>`,
  )
}

export function challengePage({ session, action }: CheckoutView): Html {
  return page(
    '3D Secure',
    html`<form method="post" action="${action}" class="panel notice">
      <h1>3D Secure</h1>
      <p>
        Here a bank would ask you to confirm the payment of
        ${formatMoney(session.amount_total, session.currency)}.
      </p>
      <button name="challenge" value="approve">Approve</button>
      <button name="challenge" value="fail" class="quiet">Fail</button>
    </form>`,
  )
}

export function closedPage(session: Session | undefined): Html {
  const title = session ? 'This checkout has expired' : 'This checkout does not exist'
  return page(
    title,
    html`<div class="panel notice">
      <h1>${title}</h1>
      <p>Nothing was charged here. You can start the payment again from the shop.</p>
      ${backLink(session)}
    </div>`,
  )
}
