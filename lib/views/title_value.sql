SELECT
  subscription, year, k.title, k.issn, k.isbn, k.kind,
  uses, source, denials, projected_uses, is_scaled, price, loan_cost, held_in, advice,
  NULLIF(concat_ws(' ',
    {{title-value-caveat}}
  ), '') AS caveat
FROM (
{{title-values}}
) AS v
LEFT JOIN title_keys AS k ON k.match_key = v.title_ref
