import type { ComponentProps, ReactElement } from 'react'

interface Props extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'sm' | 'lg' | 'icon'
  /** Disables the button while its work runs. */
  busy?: boolean
}

export function Button({
  variant = 'primary',
  size,
  busy,
  disabled,
  className = '',
  ...rest
}: Props): ReactElement {
  return (
    <button
      type="button"
      className={`btn btn-${variant} ${size ? `btn-${size}` : ''} ${className}`}
      disabled={disabled || busy}
      aria-busy={busy}
      {...rest}
    />
  )
}
