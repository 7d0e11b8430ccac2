export const REFUNDS = {
  slug: 'refunds',
  title: 'Refund Policy',
  description:
    'When you can cancel a {{brand name}} order, how refunds work, and what we do if a song is late or not right.',
  body: `Each song is made for one person, so what we can refund depends on how far the work has gone.

## Before work begins

Until an artist accepts your order or we start work on it, you can cancel from your dashboard for a full refund. An order that you have not paid for can simply be discarded.

## If your artist changes

If the artist you chose is replaced before your song is first delivered, we email you. For the next 24 hours you can cancel from your dashboard for a full refund.

## While your song is being made

Once work has begun you can no longer cancel by yourself. If your plans have changed, write to {{support address}} with your order number. We will look at how much has been done, and may refund all or part of the price.

## If your song is late

If a rush order misses its deadline, we refund what you paid for rush delivery, after any discount. If any delay means that the song will miss your occasion, tell us and we will work out a refund with you.

## If your song is not right

Ask for a revision from your dashboard. You have until {{revision window}} after first delivery, or until the date you need the song by if that is later. If it still does not match what you asked for, or a CD or print arrives damaged, write to us.

## Payments made by mistake

If you pay twice for one order, or a payment reaches us after the order was cancelled, we refund it without your asking.

## How refunds work

- A refund goes back to the card you paid with. Banks usually show it within 5 to 10 business days.
- Cancelling refunds whatever has not been refunded already.
- A partial refund changes nothing else: the order carries on and you keep your song.
- A full refund, or a payment reversed by your bank, cancels the order. Its downloads and gift link close, and any parcel not yet sent is stopped.

This policy adds to your rights under consumer law and does not replace them.`,
} as const
