import { sql } from '../support/database.ts'

const LANDINGS = `array['/', '/birthday-songs', '/wedding-songs', '/anniversary-songs', '/create', '/samples']`
const OCCASIONS = `array['birthday', 'wedding', 'anniversary', 'memorial', 'graduation', 'other']`
const VISITS_PER_ORDER = 40

/** SQL for a number from 0 below `count`. The low ones are far more common, as with real sources. */
const skewed = (count: number) => `floor(${count} * random() ^ 4)::int`

/** SQL for `rows` visitors. A larger shop has more sources, a third of which are campaigns. */
const visitors = (scale: number, rows: string) => `(select *,
    case when place = 0 then '' else 'site-' || place || '.example' end as source,
    case when place % 3 = 1 then 'campaign-' || place else '' end as campaign
  from (select *, ${skewed(Math.round(20 * Math.sqrt(scale)))} as place,
    (${LANDINGS})[1 + ${skewed(6)}] as landing from ${rows}) drawn) visitors`

/** A year of counts. */
export async function seedVisits(scale: number, orders: number) {
  const visits = `(select current_date - n % 365 as day, random() as keenness,
    (${OCCASIONS})[1 + ${skewed(6)}] as chosen from generate_series(1, ${orders * VISITS_PER_ORDER}) n) each_visit`
  const reached = [0.3, 0.2, 0.16, 0.12, 0.06, 0.04].map(
    (share, step) => `count(*) filter (where keenness < ${share} and has_chosen = ${step > 0})`,
  )
  await sql(`select setseed(0.5);
    insert into visit_counts (day, source, campaign, landing, occasion, visits, step_1, step_2, step_3, step_4, step_5, step_6)
    select day, source, campaign, landing, case when has_chosen then chosen else '' end,
      count(*) filter (where not has_chosen), ${reached.join(', ')}
    from ${visitors(scale, visits)} join (values (false), (true)) kinds (has_chosen) on not has_chosen or keenness < 0.2
    group by 1, 2, 3, 4, 5 order by 1 on conflict do nothing`)
}

/** SQL for the nth order's source, from the same sources as the visits. Every tenth has none. */
export function sourceOfOrder(scale: number) {
  const places = Math.round(20 * Math.sqrt(scale))
  const place = `floor(${places} * ((n * 37 % 1009) / 1009.0) ^ 4)::int`
  return `case when n % 10 > 0 then jsonb_build_object(
    'name', case when ${place} = 0 then '' else 'site-' || ${place} || '.example' end,
    'campaign', case when ${place} % 3 = 1 then 'campaign-' || ${place} else '' end,
    'landing', (${LANDINGS})[1 + floor(6 * ((n * 13 % 101) / 101.0) ^ 4)::int]) end`
}
