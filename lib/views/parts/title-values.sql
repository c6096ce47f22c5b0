-- The rows of title_value, with what unbundling needs of their subscription. docs/renewals.md explains the judgements.
WITH paid_for AS (
{{subscription-members}}
),
logged AS (
{{logged-days}}
),
priced AS (
  SELECT title_ref, year, max(price) AS price, max(currency) AS price_currency
  FROM prices JOIN title_keys ON match_key = 'issn:' || prices.issn
  GROUP BY 1, 2
),
periods AS (
  SELECT
    subscription, year, cost, currency, title_package, first_day, last_day, names,
    date_diff('day', first_day, last_day) + 1 AS days, {{monthsOfPeriod}} AS months,
    count(d.day) AS logged_days, count(CASE WHEN covers_day THEN 1 END) AS covered_days,
    coalesce(bool_or(is_older), false) AS needs_rebuild
  FROM (
    SELECT
      subscription, year, cost, currency, title_package, first_day, last_day,
      '|' || coalesce(title_package, concat_ws('|', array_agg(lower(database_name)))) || '|' AS names
    FROM paid_for
    GROUP BY 1, 2, 3, 4, 5, 6, 7
  ) AS s
  LEFT JOIN logged AS d ON d.day BETWEEN first_day AND last_day
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
),
reported AS (
  SELECT
    first_day, last_day, database_name, kind,
    count(DISTINCT CASE WHEN {{isVendorTitleUse}} THEN month END) AS use_months,
    count(DISTINCT CASE WHEN {{isVendorDenial}} THEN month END) AS denial_months,
    bool_or(is_partial) AS is_partial
  FROM (SELECT DISTINCT first_day, last_day FROM paid_for) AS s
  JOIN (
{{vendor-title-reports}}
  ) AS r ON {{dayOfMonth}} BETWEEN first_day AND last_day
  GROUP BY 1, 2, 3, 4
),
-- The vendor's count is taken where it covers half of the period, or no less of it than the logs do.
sourced AS (
  SELECT
    p.*, c.database_name, c.title_ref, coalesce(k.kind, 'journal') AS counted_as,
    c.uses, c.covered_uses, c.untitled_uses, c.denials, c.vendor_uses, c.vendor_denials, r.is_partial,
    CASE WHEN c.is_platform AND (2 * use_months >= p.months OR use_months * p.days >= p.covered_days * p.months) THEN NULLIF(use_months, 0) END AS use_months,
    c.is_platform AND denial_months > 0 AND (2 * denial_months >= p.months OR denial_months * p.days >= p.covered_days * p.months) AS has_vendor_denials,
    p.title_package IS NULL OR bool_or(c.is_in_package) OVER (PARTITION BY c.subscription, c.year, c.title_ref) AS is_own
  FROM (
{{title-counts}}
  ) AS c
  JOIN periods AS p ON p.subscription = c.subscription AND p.year = c.year
  LEFT JOIN title_keys AS k ON k.match_key = c.title_ref
  LEFT JOIN reported AS r
    ON r.first_day = p.first_day AND r.last_day = p.last_day AND r.database_name = c.database_name AND r.kind = coalesce(k.kind, 'journal')
),
-- A title whose list names no database is taken to be where the rest of its package is.
placed AS (
  SELECT
    *,
    CASE WHEN database_name IS NULL THEN max(CASE WHEN is_own THEN use_months END) OVER (PARTITION BY subscription, year, counted_as) ELSE use_months END AS vendor_months,
    logged_days > 0 AND NOT needs_rebuild AS is_logged,
    CASE WHEN days = 366 THEN 366 ELSE 365 END AS year_days,
    5 * sum(CASE WHEN use_months IS NULL THEN untitled_uses ELSE 0 END) OVER (PARTITION BY subscription, year)
        >= sum(CASE WHEN use_months IS NULL THEN uses ELSE 0 END) OVER (PARTITION BY subscription, year)
      OR (database_name IS NOT NULL AND sum(uses) OVER (PARTITION BY subscription, year, database_name) = 0) AS is_doubtful
  FROM sourced
),
by_title AS (
  SELECT
    subscription, year, title_ref, cost, currency, title_package, last_day, names, days, year_days, logged_days, needs_rebuild,
    coalesce(NULLIF(covered_days, 0), logged_days) AS basis_days,
    min(vendor_months) AS vendor_months,
    CASE
      WHEN count(vendor_months) = 0 THEN CASE WHEN logged_days > 0 THEN 'proxy' END
      WHEN sum(CASE WHEN vendor_months IS NULL THEN uses END) > 0 THEN 'both'
      ELSE 'vendor'
    END AS source,
    CAST(sum(CASE WHEN vendor_months IS NOT NULL THEN vendor_uses WHEN is_logged THEN uses END) AS BIGINT) AS uses,
    CAST(sum(CASE WHEN has_vendor_denials THEN vendor_denials WHEN is_logged THEN denials END) AS BIGINT) AS denials,
    sum(CASE
      WHEN vendor_months IS NOT NULL THEN CAST(vendor_uses AS DOUBLE) * 12 / vendor_months
      WHEN is_logged AND covered_days > 0 THEN CAST(covered_uses AS DOUBLE) * year_days / covered_days
      WHEN is_logged THEN CAST(uses AS DOUBLE) * year_days / logged_days
    END) AS projected_uses,
    bool_or(vendor_months IS NOT NULL AND coalesce(is_partial, false)) AS is_partial,
    count(vendor_months) = 0 AND bool_and(is_doubtful) AS is_doubtful
  FROM placed
  WHERE is_own
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
),
-- The packages on a subscribed database are that subscription, and no other place to read its titles.
held AS (
  SELECT
    t.subscription, t.year, t.title_ref, cost, currency, days, year_days, logged_days, needs_rebuild, basis_days, vendor_months,
    source, uses, denials, projected_uses, is_partial, is_doubtful, price, price_currency,
    projected_uses * {{loanShare}} * {{loanCost}} AS loan_cost,
    NULLIF(concat_ws('; ', array_agg(DISTINCT other.package ORDER BY other.package)), '') AS held_in
  FROM by_title AS t
  LEFT JOIN priced ON priced.title_ref = t.title_ref AND priced.year = t.year
  LEFT JOIN (
{{listed-titles}}
  ) AS other
    ON other.title_ref = t.title_ref AND strpos(names, '|' || lower(other.package) || '|') = 0
    AND (t.title_package IS NOT NULL OR strpos(names, '|' || lower(coalesce(other.database_name, '?')) || '|') = 0)
    AND coalesce(other.last_issue >= t.last_day, true) AND strpos(upper(coalesce(other.embargo, '')), 'P') = 0
    AND coalesce(other.coverage_depth, 'fulltext') = 'fulltext'
  WHERE t.title_package IS NOT NULL OR price IS NOT NULL OR uses > 0 OR denials > 0 OR (uses IS NULL AND needs_rebuild)
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19
)
SELECT
  *,
  coalesce(vendor_months <> 12, false) OR coalesce(source <> 'vendor' AND uses IS NOT NULL AND basis_days <> year_days, false) AS is_scaled,
  CASE
    WHEN held_in IS NOT NULL THEN 'held elsewhere'
    WHEN price <= loan_cost THEN 'subscribe'
    WHEN price > loan_cost AND NOT is_doubtful THEN 'borrow'
  END AS advice
FROM held
