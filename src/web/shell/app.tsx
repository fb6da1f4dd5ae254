import './shell.css';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { shellWords } from '../../language/areas/app/shell.ts';
import { isEmbedded } from '../embedded.ts';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { lazy, NotFetched } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { currentPath } from './address.ts';
import { languageFailed } from './language-choice.ts';
import { LanguageSwitch } from './language-switch.tsx';
import { ROUTES } from './routes.ts';

const EmbedPage = lazy(async () => (await import('../embed/embed-page.tsx')).EmbedPage);

function Guarded({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  if (!error) return <>{children}</>;
  return (
    <div class="page stack" role="alert">
      <h1>{local(shellWords).crashed}</h1>
      <Notice tone="bad">{error instanceof Error ? error.message : String(error)}</Notice>
      <div class="row">
        <Button onClick={() => location.reload()}>{local(shellWords).reload}</Button>
      </div>
    </div>
  );
}

export function App(): JSX.Element {
  const route = ROUTES.find(({ path }) => path === currentPath.value) ?? ROUTES[0];
  const words = local(shellWords);
  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
    document.title = route === ROUTES[0] ? words.name : words.title(words.pages[route.name]);
    document.querySelector('meta[name=description]')?.setAttribute('content', words.description);
  }, [route, language.value]);
  if (isEmbedded)
    return (
      <Guarded>
        <EmbedPage />
      </Guarded>
    );
  return (
    <div class="shell">
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>{words.name}</span>
        </span>
        <nav aria-label={words.navigation}>
          {ROUTES.map(({ path, name }) => (
            <a key={path} href={`#${path}`} aria-current={path === route.path ? 'page' : undefined}>
              {words.pages[name]}
            </a>
          ))}
        </nav>
        <LanguageSwitch />
      </header>
      <main>
        {languageFailed.value && <NotFetched />}
        <Guarded key={route.path}>
          <route.Page />
        </Guarded>
      </main>
    </div>
  );
}
