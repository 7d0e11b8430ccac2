/** It names neither the brand nor the rights on sale, so a change to those needs no new version. */
export const STARTER_TERMS = `These terms are the agreement between you, the artist, and us, the shop. They cover every song that you make for one of our orders.

## Offers and dates

We offer you orders, and you are free to accept or decline each one. An offer shows the story, your fee and the day when the song is due. Once you accept, you deliver by that day and make the revisions that the order includes. If you cannot, hand the order back as soon as you know.

## Your work is your own

You write and perform each song yourself, or with people who have agreed to these terms with you. It copies nobody’s words, melody or recording, and you have the right to use every sound in it. You tell us truthfully whether and how you used AI. No contract with a label, publisher or collecting society keeps you from granting the rights below.

## The rights that you grant

You keep the copyright in your words, music and recording. For every song, version, instrumental and lyric that you deliver, you grant us a worldwide licence that does not end, with no payment beyond your fee, to store, copy, convert, deliver, stream and print it and to put it on a CD, and to pass these rights on to the customer:

- **Personal use,** with every order. The customer may keep the song, play it at their own events, give it to family and friends and post it on their personal accounts.
- **Commercial use,** where the order was sold with it or we later permit it in writing. The customer may also play the song anywhere, sell it, release it or use it in a business, with nothing more to pay.

If the customer agrees, we may play the song as a sample, with your name. We may show the name, photo, bio and samples of your profile to present you and the shop.

Rights that you have granted for a delivered song stay in force if you leave, or if these terms change.

## The customer’s story

A story is told to you in confidence. Use it only to make that song. Do not publish, perform or sell the song or the story without the customer’s written permission, and keep your contact with the customer within the shop.

## Your fee

Your fee is the one shown with the offer. You earn it when the song is delivered, and your studio lists what you have earned and what we have paid. You work for yourself and not as our employee, so your own tax and insurance are yours to look after.

## Leaving, and changes

You can stop taking orders at any time, and we can stop offering them. Either way, you finish or hand back what you have accepted, and we pay what you have earned.

When we change these terms, your studio shows the new version and asks you to accept it. Until you do, the version that you last accepted applies.`
