import { Eye, EyeOff } from 'lucide-react'
import { useState, type ComponentProps, type ReactElement } from 'react'
import { Button } from './Button.tsx'
import { TextField } from './TextField.tsx'

/** Can be shown, because a long password is hard to type blind on a phone. */
export function PasswordField(props: ComponentProps<typeof TextField>): ReactElement {
  const [shown, setShown] = useState(false)
  return (
    <div className="relative [&_input]:pr-12">
      <TextField
        type={shown ? 'text' : 'password'}
        autoComplete="current-password"
        autoCapitalize="none"
        spellCheck={false}
        {...props}
      />
      <Button
        variant="ghost"
        size="icon"
        className="absolute top-8 right-0.5 text-muted"
        aria-label={shown ? 'Hide what I type' : 'Show what I type'}
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff /> : <Eye />}
      </Button>
    </div>
  )
}
