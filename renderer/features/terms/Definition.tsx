import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { sourceOf, type SystemTerm } from '#shared/features/terms/find.ts';
import { calculatorPath } from '#renderer/features/calculators/index.ts';
import './terms.css';

export function Definition({ term, linked }: { term: SystemTerm; linked: boolean }): ReactNode {
  const { name, short, meaning, game, calculator } = term;
  return (
    <div className="definition">
      <dt>
        {name} {short && <small>{short}</small>}
      </dt>
      <dd>{meaning}</dd>
      <dd className="row muted small">
        {game}, {sourceOf(term)}
        {linked && calculator && (
          <Link href={calculatorPath(calculator)} aria-label={`Calculator for ${name}`}>
            Calculator
          </Link>
        )}
      </dd>
    </div>
  );
}
