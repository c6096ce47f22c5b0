SELECT
  subscription, year, cost, cost_unbundled,
  CASE WHEN price_currency <> currency THEN NULL WHEN days = year_days THEN cost ELSE cost * year_days / days END - cost_unbundled AS saving,
  titles, titles_to_keep, kept_share, titles_to_borrow, titles_held_elsewhere, priced_titles, uses, unpriced_uses,
  source, is_scaled, currency,
  NULLIF(concat_ws(' ',
    CASE WHEN priced_titles = 0 THEN 'None of its titles has a price for the year.'
      WHEN unpriced_uses > 0 THEN
        'Of its ' || CAST(uses AS varchar) || ' uses, ' || CAST(unpriced_uses AS varchar) || ' have no price, and are left out of the cost.' END,
    {{title-value-caveat}},
    CASE WHEN days <> year_days THEN 'The period has ' || CAST(days AS varchar) || ' days, so the saving scales its cost to a year.' END,
    CASE WHEN price_currency <> currency THEN 'Its cost is in ' || currency || ', but prices are in ' || price_currency || '. Set currency in carrel.yaml, and load both again.' END
  ), '') AS caveat
FROM (
  SELECT
    subscription, year, cost, currency, days, year_days, basis_days, needs_rebuild,
    -- The last digits of a sum of fractions depend on the order of its rows.
    CASE WHEN count(price) > 0 AND count(CASE WHEN price IS NOT NULL AND advice IS NULL THEN 1 END) = 0 THEN
      round(sum(CASE advice WHEN 'subscribe' THEN price WHEN 'borrow' THEN loan_cost ELSE 0 END), 2) END AS cost_unbundled,
    count(title_ref) AS titles,
    count(CASE WHEN advice = 'subscribe' THEN 1 END) AS titles_to_keep,
    CAST(sum(CASE WHEN advice = 'subscribe' THEN uses ELSE 0 END) AS DOUBLE) / NULLIF(sum(uses), 0) AS kept_share,
    count(CASE WHEN advice = 'borrow' THEN 1 END) AS titles_to_borrow,
    count(held_in) AS titles_held_elsewhere,
    count(price) AS priced_titles,
    CAST(sum(uses) AS BIGINT) AS uses,
    CAST(sum(CASE WHEN price IS NULL AND held_in IS NULL THEN uses ELSE 0 * uses END) AS BIGINT) AS unpriced_uses,
    -- A title that has neither a use nor a price adds nothing, whoever counted it.
    CASE
      WHEN count(DISTINCT CASE WHEN uses > 0 OR price IS NOT NULL THEN source END) > 1 THEN 'both'
      ELSE coalesce(min(CASE WHEN uses > 0 OR price IS NOT NULL THEN source END), max(source))
    END AS source,
    bool_or(is_scaled AND (uses > 0 OR price IS NOT NULL)) AS is_scaled,
    min(vendor_months) AS vendor_months,
    bool_or(is_partial) AS is_partial,
    bool_or(is_doubtful AND price IS NOT NULL AND advice IS NULL) AS is_doubtful,
    max(price_currency) AS price_currency
  FROM (
{{title-values}}
  ) AS v
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
) AS summed
