SELECT DISTINCT lower(package) AS title_package, title_ref FROM (
{{listed-titles}}
  ) AS listed
  WHERE package IS NOT NULL
