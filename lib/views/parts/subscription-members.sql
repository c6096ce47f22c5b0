-- The rows of subscriptions. One that is named as a package of titles has that package, in lower case, in title_package.
SELECT
    CASE WHEN as_given.package IS NULL THEN s.subscription ELSE s.given_name END AS subscription,
    s.database_name, s.year, s.cost, s.currency, s.vendor_uses, s.recognised, s.fund,
    coalesce(s.first_day, {{firstDayOfYear}}) AS first_day,
    coalesce(s.last_day, {{lastDayOfYear}}) AS last_day,
    coalesce(as_given.package, as_named.package) AS title_package
  FROM subscriptions AS s
  LEFT JOIN (SELECT DISTINCT lower(package) AS package FROM titles) AS as_given ON as_given.package = lower(s.given_name)
  LEFT JOIN (SELECT DISTINCT lower(package) AS package FROM titles) AS as_named ON as_named.package = lower(s.subscription)
