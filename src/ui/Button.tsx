import type { ReactNode, Ref } from 'react';
import { ignoreSecondTap } from './doubleTap';
import { Icon, type IconName } from './Icon';
import { StarLimit } from './StarLimit';

interface Look {
  readonly label: string;
  readonly icon?: IconName;
  readonly tone?: 'primary' | 'accent' | 'quiet';
  readonly className?: string;
  /** Shows the icon alone, and keeps the label for the tooltip and for screen readers. */
  readonly iconOnly?: boolean;
}

interface ButtonProps extends Look {
  readonly onClick: () => void;
  readonly disabled?: boolean;
  /** A second press would take back the first, or act on the next item of a list, so a double tap counts once. */
  readonly guarded?: boolean;
  /** Names what it opens, so that the focus can come back to it. */
  readonly opens?: string;
  /** Says what it will cost in stars, while it would cost any. */
  readonly price?: string;
  readonly ref?: Ref<HTMLButtonElement>;
}

function classOf({ tone, iconOnly, className }: Look): string {
  return `button ${tone ?? ''} ${iconOnly ? 'icon-only' : ''} ${className ?? ''}`;
}

function Face({ label, icon, iconOnly }: Look): ReactNode {
  return (
    <>
      {icon && <Icon name={icon} />}
      <span className={iconOnly ? 'spoken' : undefined}>{label}</span>
    </>
  );
}

/** A disabled button keeps the focus, so that undoing back to the start does not lose the player's place. */
export function Button({ onClick, disabled, guarded, opens, price, ref, ...look }: ButtonProps): ReactNode {
  const title = look.iconOnly ? look.label : price;
  return (
    <button
      type="button"
      ref={ref}
      className={classOf(look)}
      title={title}
      aria-disabled={disabled}
      data-opens={opens}
      onClick={({ currentTarget, detail }) => {
        if (guarded) ignoreSecondTap(currentTarget.closest('ul, ol') ?? currentTarget);
        // The system may count a slower second click as a double one than the guard does.
        if (!disabled && !(guarded && detail > 1)) onClick();
      }}
    >
      <Face {...look} />
      {price && !disabled && <StarLimit />}
    </button>
  );
}

export function LinkButton({ href, ...look }: Look & { readonly href: string }): ReactNode {
  return (
    <a className={classOf(look)} href={href}>
      <Face {...look} />
    </a>
  );
}
