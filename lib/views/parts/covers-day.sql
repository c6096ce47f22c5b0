-- A quiet day is covered if its requests lie hours apart. A busy proxy is never silent for most of a day, so its day
  -- must reach further. The first and last hour alone are what the logs of the days on either side spill over.
  bool_or(is_proxy AND away_from_midnight > 0)
    AND max(CASE WHEN is_proxy THEN last_hour END) - min(CASE WHEN is_proxy THEN first_hour END)
      >= CASE WHEN sum(CASE WHEN is_proxy THEN requests END) < 5000 THEN 2 ELSE 6 END
