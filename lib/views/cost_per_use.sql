-- Athena runs a WITH query again wherever it is named, so each one that reads requests is named only once.
-- A member is a database, a product or a package of titles that a subscription pays for. docs/costs.md explains the judgements.
WITH paid_for AS (
{{subscription-members}}
),
members AS (
  SELECT *, '|' || name || '|' AS list_entry FROM (
    SELECT
      subscription, year, cost, currency, vendor_uses, fund, first_day, last_day,
      title_package IS NOT NULL AS is_titles,
      recognised OR title_package IS NOT NULL AS recognised,
      CASE WHEN title_package IS NULL THEN database_name ELSE subscription END AS label,
      coalesce('titles:' || title_package, lower(database_name)) AS name
    FROM paid_for
  ) AS named
),
aggregators (aggregator, coded, uncoded) AS (VALUES {{aggregatorRows}}),
bundles (bundle, parts) AS (VALUES {{bundleRows}}),
-- The activity that bears on a member: its own, that of the platforms that may host it, and the whole days (under '').
sought AS (
  SELECT subscription, year, name, first_day, last_day, name AS sought_name FROM members
  UNION SELECT subscription, year, name, first_day, last_day, '' FROM members
  UNION SELECT subscription, year, name, first_day, last_day, 'platform of ' || name FROM members WHERE is_titles
  UNION SELECT subscription, year, name, first_day, last_day, lower(aggregator) FROM members CROSS JOIN aggregators
  -- A single word may be the bare code of a product that the catalogue has no name for.
  WHERE strpos(coded || uncoded, list_entry) > 0 OR (strpos(name, ' ') = 0 AND coded <> '||' AND NOT is_titles)
),
daily AS (
  SELECT *, coalesce(lower(sub_database), '') AS product, bool_or(covers_day) OVER (PARTITION BY day) AS is_covered
  FROM (
{{cost-activity}}
  ) AS counted
),
summed AS (
  SELECT
    s.subscription, s.year, s.name, a.database_name AS platform, a.product,
    sum(uses) AS uses, sum(uses_without_bulk) AS uses_without_bulk, sum(inferred_uses) AS inferred_uses,
    sum(CASE WHEN is_covered THEN uses ELSE 0 END) AS covered_uses,
    sum(served) AS served, sum(searches) AS searches, sum(queries) AS queries,
    count(CASE WHEN is_whole_day AND is_logged THEN 1 END) AS logged_days,
    count(CASE WHEN is_whole_day AND is_logged AND is_older THEN 1 END) AS older_days,
    count(CASE WHEN covers_day THEN 1 END) AS covered_days
  FROM (
    -- The name is worked out before the join, or DuckDB may first pair each day's rows with every subscription.
    SELECT *, CASE WHEN by_product THEN NULLIF(product, '') WHEN is_whole_day THEN '' ELSE lower(database_name) END AS found_name
    FROM daily CROSS JOIN (VALUES (true), (false)) AS levels (by_product)
  ) AS a
  JOIN sought AS s
    ON s.sought_name = a.found_name
    AND by_product = (a.product = s.name)
    AND a.day BETWEEN s.first_day AND s.last_day
  GROUP BY 1, 2, 3, 4, 5
),
-- A URL may name several products, as 'A; B'. A search there is a search of each, but a use is of only one of them.
related AS (
  SELECT
    s.subscription, s.year, s.name, platform, product, uses, uses_without_bulk, inferred_uses, covered_uses,
    served, searches, queries, logged_days, older_days, covered_days,
    coalesce(s.name IN (lower(platform), product), false) AS is_own,
    strpos('; ' || product || '; ', '; ' || s.name || '; ') > 0 AS is_listed,
    min(wider.bundle) AS bundle,
    count(narrower.bundle) > 0 AS is_part
  FROM summed AS s
  LEFT JOIN (SELECT DISTINCT name, bundle FROM members JOIN bundles ON strpos(parts, list_entry) > 0) AS wider
    ON wider.name = s.name AND strpos('; ' || product || '; ', '; ' || lower(wider.bundle) || '; ') > 0
  LEFT JOIN bundles AS narrower ON lower(narrower.bundle) = s.name AND strpos(narrower.parts, '|' || product || '|') > 0
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
),
-- What bears on several members of a package counts once, under the first of them.
shared AS (
  SELECT
    *,
    bool_or(is_own) OVER (PARTITION BY subscription, year, platform, product) AS is_paid,
    name = min(CASE WHEN is_own THEN name END) OVER (PARTITION BY subscription, year, platform, product) AS takes_uses,
    name = min(CASE WHEN is_own OR is_listed THEN name END) OVER (PARTITION BY subscription, year, platform, product) AS takes_requests
  FROM related
),
by_platform AS (
  SELECT
    subscription, year, name, platform,
    sum(CASE WHEN takes_uses THEN uses END) AS uses,
    sum(CASE WHEN takes_uses THEN uses_without_bulk END) AS uses_without_bulk,
    sum(CASE WHEN takes_uses THEN covered_uses END) AS covered_uses,
    sum(CASE WHEN takes_uses AND name = product THEN inferred_uses END) AS inferred_uses,
    sum(CASE WHEN takes_requests THEN served END) AS served,
    sum(CASE WHEN takes_requests THEN searches END) AS searches,
    sum(CASE WHEN takes_requests THEN queries END) AS queries,
    sum(logged_days) AS logged_days, sum(older_days) AS older_days, sum(covered_days) AS covered_days,
    bool_or((is_own OR is_listed) AND served > 0) AS is_seen,
    sum(uses) AS all_uses,
    sum(searches) AS all_searches,
    sum(CASE WHEN is_paid THEN uses ELSE 0 END) AS paid_uses,
    sum(CASE WHEN is_paid THEN served ELSE 0 END) AS paid_served,
    sum(CASE WHEN NOT is_paid THEN served ELSE 0 END) AS other_served,
    sum(CASE WHEN NOT is_paid AND product = '' THEN uses ELSE 0 END) AS unnamed_uses,
    sum(CASE WHEN NOT is_paid AND product = '' THEN searches ELSE 0 END) AS unnamed_searches,
    sum(CASE WHEN NOT is_paid AND product = '' THEN served ELSE 0 END) AS unnamed_served,
    sum(CASE WHEN NOT is_paid AND (is_listed OR bundle IS NOT NULL) THEN uses ELSE 0 END) AS bundled_uses,
    sum(CASE WHEN NOT is_paid AND is_part THEN uses ELSE 0 END) AS part_uses,
    coalesce(min(CASE WHEN NOT is_paid AND uses > 0 THEN bundle END), min(CASE WHEN NOT is_paid AND served > 0 THEN bundle END)) AS bundle
  FROM shared
  GROUP BY 1, 2, 3, 4
),
doubted AS (
  SELECT
    m.subscription, m.year, m.name, m.label, m.recognised, m.is_titles, platform, uses, uses_without_bulk, covered_uses, inferred_uses,
    served, searches, queries, logged_days, older_days, covered_days, is_seen,
    strpos({{indexNames}}, list_entry) > 0 AS is_index,
    bool_or(coalesce(is_seen, false)) OVER (PARTITION BY m.subscription, m.year, m.name) AS is_seen_anywhere,
    CASE WHEN is_seen THEN unnamed_uses + bundled_uses + part_uses WHEN (m.is_titles AND platform IS NOT NULL) OR strpos(coded, list_entry) > 0 THEN unnamed_uses END AS unplaced_uses,
{{cost-doubt}} AS doubt
  FROM (
    SELECT subscription, year, name, list_entry, is_titles, min(label) AS label, bool_and(recognised) AS recognised
    FROM members GROUP BY 1, 2, 3, 4, 5
  ) AS m
  LEFT JOIN by_platform AS p ON p.subscription = m.subscription AND p.year = m.year AND p.name = m.name
  LEFT JOIN aggregators ON aggregator = platform
),
-- A product that several platforms sell is taken to be bought where the logs name it. If they never do, it may be on any.
totals AS (
  SELECT
    subscription, year,
    CAST(coalesce(sum(uses), 0) AS BIGINT) AS uses,
    CAST(coalesce(sum(uses_without_bulk), 0) AS BIGINT) AS uses_without_bulk,
    sum(covered_uses) AS covered_uses,
    sum(inferred_uses) AS inferred_uses,
    sum(CASE WHEN is_seen OR NOT is_seen_anywhere THEN unplaced_uses END) AS unplaced_uses,
    CAST(coalesce(sum(served), 0) AS BIGINT) AS served,
    -- A search is of no title.
    CASE WHEN NOT bool_or(is_titles) THEN CAST(coalesce(sum(searches), 0) AS BIGINT) END AS searches,
    CASE WHEN coalesce(max(older_days), 0) = 0 AND NOT bool_or(is_titles) THEN CAST(coalesce(sum(queries), 0) AS BIGINT) END AS queries,
    coalesce(max(older_days), 0) > 0 AS needs_rebuild,
    CAST(coalesce(max(logged_days), 0) AS BIGINT) AS logged_days,
    coalesce(max(covered_days), 0) AS covered_days,
    bool_and(is_index) AS is_index,
    bool_and(recognised OR is_seen_anywhere) AS recognised,
    coalesce(
      min(CASE WHEN is_seen OR is_titles OR NOT is_seen_anywhere THEN doubt END),
      min(CASE WHEN NOT (recognised OR is_seen_anywhere) THEN 'Carrel can count no database named ' || label || '.' END)
    ) AS doubt,
    min(CASE WHEN doubt IS NOT NULL AND is_seen_anywhere AND NOT is_seen AND NOT is_titles THEN
      label || ' is also sold on ' || platform || ', where its use cannot be told from the rest.' END) AS elsewhere
  FROM doubted
  GROUP BY 1, 2
),
periods AS (
  SELECT
    subscription, year, cost, currency, vendor_uses AS typed_uses, first_day, last_day,
    date_diff('day', first_day, last_day) + 1 AS days, {{monthsOfPeriod}} AS months, max(fund) AS fund, count(*) AS databases
  FROM members
  GROUP BY 1, 2, 3, 4, 5, 6, 7
),
reported AS (
{{subscription-vendor-uses}}
)
SELECT
  p.subscription AS database_name,
  p.year,
  p.cost,
  t.uses,
  p.cost / NULLIF(t.uses, 0) AS cost_per_use,
  t.uses_without_bulk,
  p.cost / NULLIF(t.uses_without_bulk, 0) AS cost_per_use_without_bulk,
  coalesce(p.typed_uses, v.reported_uses) AS vendor_uses,
  p.cost / NULLIF(coalesce(p.typed_uses, v.reported_uses), 0) AS cost_per_vendor_use,
  CAST(t.covered_days AS DOUBLE) / p.days AS coverage,
  p.first_day,
  p.last_day,
  p.currency,
  p.databases,
  t.recognised,
  p.fund,
  t.doubt IS NULL AS measurable,
  NULLIF(concat_ws(' ',
    t.doubt,
    t.elsewhere,
    CASE WHEN t.is_index THEN 'An index has no full text, so judge it by its cost per query.' END,
    CASE WHEN t.doubt IS NULL AND t.unplaced_uses > 0 THEN
      'Up to ' || CAST(t.unplaced_uses AS varchar) || ' more of its platform''s uses may belong to it.' END,
    CASE WHEN t.inferred_uses > 0 THEN
      'For ' || CAST(t.inferred_uses AS varchar) || ' of its uses, the product is inferred from the session.' END,
    CASE
      WHEN t.logged_days = 0 THEN 'The period has no logs.'
      WHEN t.covered_days < p.days THEN
        'The logs cover ' || CAST(t.covered_days AS varchar) || ' of the period''s ' || CAST(p.days AS varchar) || ' days.'
    END,
    CASE WHEN t.needs_rebuild THEN
      'An older Carrel built some of its days. Run carrel rebuild to count queries, and to find use that it missed.' END,
    CASE WHEN v.reported_months < p.months THEN
      'The vendor''s reports cover ' || CAST(v.reported_months AS varchar) || ' of its ' || CAST(p.months AS varchar) || ' months.' END,
    CASE WHEN v.is_partial THEN 'The vendor''s count for a month is incomplete.' END,
    CASE WHEN v.is_narrow THEN 'The vendor''s reports leave out some content, such as open articles or books.' END
  ), '') AS caveat,
  CASE WHEN t.doubt IS NULL THEN p.cost / NULLIF(t.covered_uses, 0) * (CAST(t.covered_days AS DOUBLE) / p.days) END AS projected_cost_per_use,
  p.cost / NULLIF(t.queries, 0) AS cost_per_query,
  t.queries,
  t.searches,
  t.served,
  t.is_index,
  t.logged_days,
  CASE WHEN p.typed_uses IS NOT NULL THEN 'typed' WHEN v.reported_uses IS NOT NULL THEN 'reports' END AS vendor_source,
  CAST(v.reported_months AS DOUBLE) / NULLIF(p.months, 0) AS vendor_coverage,
  p.cost / NULLIF(coalesce(p.typed_uses, CAST(v.reported_uses AS DOUBLE) * p.months / v.reported_months), 0) AS projected_cost_per_vendor_use
FROM periods AS p
JOIN totals AS t ON t.subscription = p.subscription AND t.year = p.year
LEFT JOIN reported AS v ON v.subscription = p.subscription AND v.year = p.year AND p.typed_uses IS NULL
