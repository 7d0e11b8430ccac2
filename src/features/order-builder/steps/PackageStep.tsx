import { Check } from 'lucide-react'
import type { ReactElement } from 'react'
import { useFormContext } from 'react-hook-form'
import {
  addOnLabel,
  type Catalogue,
  packageFeatures,
  whereParcelsGo,
} from '../../../../cms/domain/catalogue/catalogue.ts'
import { type Choices, quoteOrder } from '../../../../cms/domain/catalogue/quote.ts'
import { parcelDate } from '../../../../cms/domain/orders/arrival.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { formatPrice } from '../../../../cms/domain/values/money.ts'
import { evenColumns } from '../../../ui/even-columns.ts'
import { shortDay } from '../../orders/dates.ts'
import { TaxNote } from '../../orders/TaxNote.tsx'
import type { Artists } from '../use-artists.ts'
import type { Dates } from '../use-dates.ts'
import type { Discount } from '../use-discount.ts'
import { DateNote } from './DateNote.tsx'
import { DiscountField } from './DiscountField.tsx'
import { LyricsFirst } from './LyricsFirst.tsx'
import { NeededByField, useTiming } from './NeededBy.tsx'
import { NoHurry } from './NoHurry.tsx'

interface Props {
  catalogue: Catalogue
  purchase: Choices | null
  dates: Dates
  artists: Artists
  discount: Discount
}

export function PackageStep({
  catalogue,
  purchase,
  dates,
  artists,
  discount,
}: Props): ReactElement {
  const { setValue } = useFormContext<DraftChoices>()
  const timing = useTiming()
  const addOns = purchase?.addOns ?? []
  const chosen = purchase && quoteOrder(catalogue, purchase)
  const chosenTerms = chosen && 'terms' in chosen ? chosen.terms : null
  const hasParcel = chosenTerms?.needsShipping
  const rush = catalogue.addOns.find(({ kind }) => kind === 'rush')
  const isRush = (key: string): boolean =>
    catalogue.addOns.some((addOn) => addOn.key === key && addOn.kind === 'rush')
  function toggle(key: string, wanted: boolean): void {
    if (wanted && isRush(key)) {
      setValue('approveLyrics', false)
      setValue('noHurry', false)
    }
    setValue('addOns', wanted ? [...addOns, key] : addOns.filter((other) => other !== key))
  }

  return (
    <>
      <NeededByField />
      {purchase && chosenTerms && (
        <NoHurry terms={chosenTerms} soonest={dates.of(purchase.package, chosenTerms, false)} />
      )}
      <div
        role="radiogroup"
        aria-label="Package"
        className="even-rows packages gap-y-5"
        data-columns={evenColumns(catalogue.packages.length, 3)}
      >
        {catalogue.packages.map((pack) => {
          const quote = quoteOrder(catalogue, { package: pack.key, addOns })
          const terms = 'terms' in quote ? quote.terms : undefined
          const date = terms && dates.of(pack.key, terms)
          return (
            <label key={pack.key} className="choice pick flex min-w-0 flex-col pt-5">
              {pack.featured && (
                <span className="badge badge-accent absolute -top-3 left-4">Most Popular</span>
              )}
              <span className="flex items-center justify-between gap-2">
                <span className="min-w-0 font-display wrap-break-word text-xl leading-tight">
                  {pack.name}
                </span>
                <input
                  type="radio"
                  name="package"
                  aria-label={`${pack.name}, ${formatPrice(pack.price)}`}
                  aria-describedby={`about-${pack.key}`}
                  checked={pack.key === purchase?.package}
                  onChange={() => setValue('package', pack.key)}
                />
                <span className="pick-mark" />
              </span>
              <span className="mt-1 flex flex-wrap items-baseline justify-between gap-x-3 md:flex-col">
                <span className="font-display text-3xl">{formatPrice(pack.price)}</span>
                {terms && (
                  <span className="text-sm font-semibold text-brass-deep">
                    {/* The lines keep their room while a new date is on its way. */}
                    {date ? `Ready by ${shortDay(date.dueAt)}` : '\u00a0'}
                    {terms.needsShipping && (
                      <span className="block font-normal">
                        {date ? `Parcel by ${shortDay(parcelDate(terms, date.dueAt))}` : '\u00a0'}
                      </span>
                    )}
                  </span>
                )}
              </span>
              <span
                id={`about-${pack.key}`}
                className="mt-3 grid gap-1.5 border-t pt-3 text-sm leading-snug"
              >
                {timing && (
                  <span>
                    <timing.InTime
                      {...{ catalogue, dates }}
                      choices={{ package: pack.key, addOns }}
                      day={timing.day}
                    />
                  </span>
                )}
                {packageFeatures(pack, terms?.rush ? terms.deliveryHours : undefined).map(
                  (feature) => (
                    <span key={feature} className="flex gap-2">
                      <Check size={15} className="mt-0.5 shrink-0 text-brass-deep" />
                      {date?.why && /^[\d-]+ day delivery$/.test(feature)
                        ? `Usually ${feature}`
                        : feature}
                    </span>
                  ),
                )}
              </span>
            </label>
          )
        })}
      </div>
      {purchase && chosenTerms && (
        <DateNote
          {...{ dates, artists }}
          date={dates.of(purchase.package, chosenTerms)}
          terms={chosenTerms}
          className="mt-6"
        />
      )}
      {catalogue.addOns.length > 0 && (
        <fieldset className="mt-9 min-w-0">
          <legend className="title-sm">Add-ons</legend>
          {(timing || dates.noRush) && !rush && (
            <p className="mt-1 text-sm text-muted">Rush delivery is not available just now.</p>
          )}
          <div className="mt-3 grid gap-3 sm:grid-cols-2">
            {catalogue.addOns.map((addOn) => (
              <label key={addOn.key} className="choice pick flex gap-3">
                <input
                  type="checkbox"
                  checked={addOns.includes(addOn.key)}
                  onChange={({ target }) => toggle(addOn.key, target.checked)}
                />
                <span className="pick-mark mt-0.5" />
                <span className="min-w-0 grow">
                  <span className="flex justify-between gap-3 font-semibold">
                    <span className="min-w-0">{addOnLabel(addOn)}</span>{' '}
                    <span className="shrink-0">{`+${formatPrice(addOn.price)}`}</span>
                  </span>{' '}
                  <span className="block text-sm leading-snug text-muted">{addOn.description}</span>
                </span>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <TaxNote tax={catalogue.tax} className="mt-4" />
      <LyricsFirst catalogue={catalogue} rush={addOns.some(isRush)} />
      {hasParcel && (
        <p className="notice mt-5" role="status">
          {whereParcelsGo(catalogue)}
        </p>
      )}
      <DiscountField discount={discount} className="mt-6" />
    </>
  )
}
