import type { ButtonHTMLAttributes, JSX } from 'preact';
import { classes } from './classes.ts';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps extends Omit<ButtonHTMLAttributes, 'class' | 'role'> {
  kind?: 'primary' | 'quiet';
  small?: boolean;
  /** With an icon and no children, give an `aria-label`. */
  icon?: IconName;
  class?: string;
}

export function Button({ kind, small, icon, children, class: extra, ...rest }: ButtonProps): JSX.Element {
  const names = classes('button', kind, small && 'small', children === undefined && 'icon-only', extra);
  return (
    <button type="button" class={names} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
