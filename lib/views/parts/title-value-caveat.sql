-- What to know of a count in title-values.sql, or of several, in words.
CASE
      WHEN needs_rebuild AND source <> 'vendor' THEN 'An older Carrel built some of its days. Run carrel rebuild to find their titles.'
      WHEN source IS NULL THEN 'Neither the logs nor the vendor''s title reports cover the period.'
      WHEN is_doubtful THEN 'The logs cannot show which titles were read, so Carrel advises borrowing none that they count.'
      WHEN source <> 'vendor' THEN 'The proxy sees only some of the use, so loans may cost more.'
    END,
    CASE WHEN vendor_months <> 12 THEN 'The vendor''s ' || CAST(vendor_months AS varchar) || ' months are scaled to a year.' END,
    CASE WHEN source <> 'vendor' AND NOT needs_rebuild AND basis_days NOT IN (0, year_days) THEN
      'The logs'' ' || CAST(basis_days AS varchar) || ' days are scaled to a year.' END,
    CASE WHEN is_partial THEN 'The vendor''s count for a month is incomplete.' END
