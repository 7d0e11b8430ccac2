export const TERMS = {
  slug: 'terms',
  title: 'Terms of Service',
  description:
    'What you can expect when you order a song from {{brand name}}: prices, delivery, revisions and your rights.',
  body: `These terms are the agreement between you and {{brand name}} when you order a song. The price, delivery time, revisions and rights shown when you pay are saved with your order, and later changes to this page do not alter them.

## Your account

You need an account with a confirmed email address to order, and you must be old enough to make a contract where you live. Keep your password to yourself, and tell us at once if you think someone else has used it.

## Ordering and paying

Prices are in {{currency}}. You pay once, by card, on a page run by our payment provider, Stripe. Your order begins when the payment is confirmed. Until then you can discard it, and no artist sees it.

## Your story

Your story stays yours. You allow us and your artist to use it to make your song, and for nothing else. Please send only what you have the right to share. We do not copy other people’s words or melodies, and we may decline and refund an order that is unlawful or meant to hurt someone.

## Your artist

You may choose an available artist or let us choose. If the artist you chose has to be replaced before the song is first delivered, we tell you, and you have 24 hours to cancel for a full refund.

## Delivery

Delivery is counted in calendar days from payment. {{delivery of each package}}. With rush delivery, a song takes {{rush delivery}}. Your song is due at the end of that range, and is delivered when it appears in your dashboard. A CD or a framed print takes {{shipping time}} more.

## Reading the lyrics first

If you chose to read the lyrics before the recording, your date includes 48 hours for that. You can approve them, or ask once for changes, which uses up no revision. The hours count only while you have the lyrics, over both readings together. When they are used up, the lyrics count as approved.

## Revisions

{{revisions of each package}}. You can ask until {{revision window}} after first delivery, or until the date you told us you need the song by if that is later. A revision is due 3 days after you ask. It changes the song you ordered; a song about a different story is a new order.

## What you may do with your song

Your song comes with {{rights}}. {{rights explained}}

These rights end if the order is refunded in full or the payment is reversed.

## Cancelling and refunds

You can cancel for a full refund until work on your song begins. The [refund policy](/refunds) has the details and is part of these terms.

## Reviews

You may review an order once its song has been delivered. We read each review before it appears and never change its words. Not every review is shown, and we may leave out those with low ratings, but star averages count every review that we have approved.

## If something goes wrong

Write to {{support address}} and we will try to put it right. As far as the law allows, our liability for an order is limited to what you paid for it. Nothing here takes away rights that consumer law gives you.`,
} as const
