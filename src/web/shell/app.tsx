import './shell.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { currentPath } from './address.ts';
import { ROUTES } from './routes.ts';

function Guarded({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  if (!error) return <>{children}</>;
  return (
    <div class="page stack" role="alert">
      <h1>Something went wrong</h1>
      <Notice tone="bad">{error instanceof Error ? error.message : String(error)}</Notice>
      <div class="row">
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    </div>
  );
}

export function App(): JSX.Element {
  const route = ROUTES.find(({ path }) => path === currentPath.value) ?? ROUTES[0];
  useEffect(() => {
    document.title = route === ROUTES[0] ? 'Skyscrapers' : `${route.label} · Skyscrapers`;
  }, [route]);
  return (
    <div class="shell">
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>Skyscrapers</span>
        </span>
        <nav aria-label="Pages">
          {ROUTES.map(({ path, label }) => (
            <a key={path} href={`#${path}`} aria-current={path === route.path ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Guarded key={route.path}>
          <route.Page />
        </Guarded>
      </main>
    </div>
  );
}
